// The few files of a workspace that the package writes, and that its owner then edits.
import { literal } from '../generator/emit/source.ts';
import { json, readText } from '../generator/files.ts';
import { PACKAGE_ROOT } from '../generator/layers.ts';

const shipped = (path: string): string => readText(PACKAGE_ROOT, path) ?? '';

export function blankConfig(name: string): string {
  return `import { defineConfig } from 'makhbar';

export default defineConfig({
  name: ${literal(name.charAt(0).toUpperCase() + name.slice(1))},
  languages: ['en', 'fr', 'ar'],
  timeZone: 'UTC',
  currency: 'DZD',
});
`;
}

export function researchConfig(): string {
  return shipped('makhbar.config.ts');
}

export function tsconfig(): string {
  const { compilerOptions } = JSON.parse(shipped('tsconfig.json'));
  return json({
    // The interface's typed client then knows this workspace's own routes.
    compilerOptions: {
      ...compilerOptions,
      paths: { 'makhbar/client': ['./model/generated/client.d.ts'] },
    },
    include: [
      ...['admin', 'api', 'migrations', 'model', 'makhbar.config.ts'],
      'node_modules/makhbar/api/core/**/*.d.ts',
    ],
  });
}

/** The package ships its sources, so a workspace's compiler needs the types of its libraries. */
export function typePackages(): Record<string, string> {
  const { dependencies, devDependencies } = JSON.parse(shipped('package.json'));
  const wanted = ['node', ...Object.keys(dependencies)].map((name) => `@types/${name}`);
  return Object.fromEntries(
    Object.entries<string>(devDependencies).filter(([name]) => wanted.includes(name)),
  );
}
