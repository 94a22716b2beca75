// Turns a workspace of release 1, which holds a copy of everything, into one that uses the modules.
import { existsSync, readdirSync, rmSync, rmdirSync } from 'node:fs';
import { join } from 'node:path';
import { UNCONFIGURED_SITE } from 'makhbar/model';
import { format } from 'prettier';
import { CONFIG_FILE } from '../../generator/config.ts';
import { additionsOf } from '../../generator/database/layered.ts';
import { literal } from '../../generator/emit/source.ts';
import { json, listFiles, readText, writeText } from '../../generator/files.ts';
import { researchConfig } from '../templates.ts';
import { UsageError } from '../workspace.ts';
import { convertFeatures } from './features.ts';
import { type Release, isUntouched, readRelease } from './release.ts';
import { convertSchemas } from './schemas.ts';

const LOGO = 'admin/logo.svg';
const PAGE = ['admin/index.html', 'admin/main.tsx'];

export async function convert(root: string): Promise<string[]> {
  const release = readRelease();
  convertMigrations(root, release);
  const schemas = convertSchemas(root, release);
  const { report, overrides } = convertFeatures(root, release);
  const hasOwnLogo = existsSync(join(root, LOGO)) && !isUntouched(root, LOGO, release);
  const keepsPage = !PAGE.every((path) => isUntouched(root, path, release));
  if (!keepsPage) {
    for (const path of [...PAGE, ...(hasOwnLogo ? [] : [LOGO])])
      rmSync(join(root, path), { force: true });
  }
  await writeConfig(root, {
    overrides: overrides.length > 0 ? overrides : undefined,
    logo: hasOwnLogo ? LOGO : undefined,
    letterhead: UNCONFIGURED_SITE.letterhead,
  });
  for (const folder of ['schemas', 'api/features', 'admin/features'])
    removeIfEmpty(join(root, folder));
  return [
    `This workspace now uses the research module, as ${CONFIG_FILE} says.`,
    ...schemas,
    ...report,
    ...(keepsPage ? [`Kept ${PAGE.join(' and ')}, which you edited.`] : []),
  ];
}

function convertMigrations(root: string, release: Release): void {
  for (const path of listFiles(root, 'migrations').filter((one) => one in release.digests)) {
    if (!isUntouched(root, path, release))
      throw new UsageError(
        `${path} was edited. Restore it, and put your change in a later migration.`,
      );
    rmSync(join(root, path));
  }
  const whole = JSON.parse(readText(root, 'migrations/snapshot.json') ?? '{}');
  writeText(root, 'migrations/snapshot.json', json(additionsOf(release.snapshot, whole)));
}

async function writeConfig(root: string, settings: Record<string, unknown>): Promise<void> {
  const text = readText(root, CONFIG_FILE) ?? researchConfig();
  const opening = /defineConfig\(\{\s*(modules:.*\n)?/;
  if (!opening.test(text))
    throw new UsageError(`Write ${CONFIG_FILE} as \`export default defineConfig({ … })\`.`);
  const added = Object.entries(settings)
    .filter(([key, value]) => value !== undefined && !text.includes(`${key}:`))
    .map(([key, value]) => `${key}: ${literal(value)},\n`);
  const imported = text.includes('makhbar/research')
    ? ''
    : "import { research } from 'makhbar/research';\n";
  const joined = text.replace(
    opening,
    () => `defineConfig({\nmodules: [research()],\n${added.join('')}`,
  );
  const options = { parser: 'babel-ts', singleQuote: true, printWidth: 100 };
  writeText(root, CONFIG_FILE, await format(imported + joined, options));
}

function removeIfEmpty(folder: string): void {
  if (!existsSync(folder)) return;
  for (const entry of readdirSync(folder, { withFileTypes: true }))
    if (entry.isDirectory()) removeIfEmpty(join(folder, entry.name));
  if (readdirSync(folder).length === 0) rmdirSync(folder);
}
