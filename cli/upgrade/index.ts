import { cpSync, existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { knownMigrations } from '../../api/core/database/migrationList.ts';
import { json, readText, writeText } from '../../generator/files.ts';
import { holdsCopies, isPackage } from '../../generator/layers.ts';
import { generateWorkspace } from '../generate.ts';
import { typePackages } from '../templates.ts';
import { convert } from './convert.ts';

/** All that an upgrade may write. */
const TOUCHED = [
  ...['schemas', 'migrations', 'model', 'api', 'admin', 'docs/generated'],
  ...['makhbar.config.ts', 'openapi.yaml', 'openapi.baseline.yaml', 'package.json'],
];

/** Returns its report. If it fails, the workspace is as it was. It never opens the database. */
export async function upgrade(root: string): Promise<string[]> {
  if (isPackage(root)) return ['This is the package itself. Use `npm run generate`.'];
  const before: Record<string, string> = JSON.parse(
    readText(root, 'migrations/modules.json') ?? '{}',
  );
  return allOrNothing(root, async () => {
    const converted = holdsCopies(root) ? await convert(root) : [];
    const { stale } = await generateWorkspace(root);
    const types = addTypePackages(root);
    if (stale.length + types.length === 0) return ['The workspace is up to date.'];
    const arriving = knownMigrations(join(root, 'migrations')).filter((name) => {
      const [module = '', file] = name.split('/');
      return file && before[module] && file > before[module];
    });
    const own = stale.filter((path) => /^migrations\/\d+_/.test(path));
    return [
      ...converted,
      `Updated ${stale.length} generated file(s).`,
      ...arriving.map((name) => `New migration: ${name}`),
      ...own.map((path) => `New migration, for this workspace's own additions: ${path}`),
      ...(types.length > 0
        ? [`Added ${types.join(', ')} to package.json: run \`npm install\`.`]
        : []),
      'Next: `npx makhbar backup`, then `npm start`, which migrates the database.',
    ];
  });
}

function addTypePackages(root: string): string[] {
  const manifest = JSON.parse(readText(root, 'package.json') ?? '{}');
  const held = { ...manifest.dependencies, ...manifest.devDependencies };
  const missing = Object.entries(typePackages()).filter(([name]) => !held[name]);
  const devDependencies = { ...manifest.devDependencies, ...Object.fromEntries(missing) };
  if (missing.length > 0) writeText(root, 'package.json', json({ ...manifest, devDependencies }));
  return missing.map(([name]) => name);
}

async function allOrNothing<Result>(root: string, work: () => Promise<Result>): Promise<Result> {
  const saved = mkdtempSync(join(tmpdir(), 'makhbar-upgrade-'));
  const copy = (from: string, to: string): void => {
    for (const path of TOUCHED.filter((one) => existsSync(join(from, one))))
      cpSync(join(from, path), join(to, path), { recursive: true });
  };
  copy(root, saved);
  try {
    return await work();
  } catch (error) {
    for (const path of TOUCHED) rmSync(join(root, path), { recursive: true, force: true });
    copy(saved, root);
    console.error('The upgrade stopped, and the workspace is as it was.');
    throw error;
  } finally {
    rmSync(saved, { recursive: true });
  }
}
