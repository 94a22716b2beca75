import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, realpathSync, rmSync, symlinkSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { json, readText, writeText } from '../generator/files.ts';
import { generateWorkspace } from './generate.ts';
import { blankConfig, researchConfig, tsconfig, typePackages } from './templates.ts';
import { PACKAGE_ROOT, UsageError, packageSeenFrom } from './workspace.ts';

export interface InitOptions {
  install: boolean;
  blank?: boolean;
}

interface Manifest {
  version?: string;
  scripts?: Record<string, string>;
  dependencies?: Record<string, string>;
  devDependencies?: Record<string, string>;
}

/** What a workspace writes or generates. A folder that has any of these is in use. */
const OWNED = [
  ...['makhbar.config.ts', 'tsconfig.json', 'schemas', 'migrations', 'openapi.yaml'],
  ...['model/generated', 'api/generated', 'admin/generated', 'docs/generated'],
];
const SCRIPTS = {
  start: 'makhbar start --trial',
  dev: 'makhbar dev',
  generate: 'makhbar generate',
  check: 'tsc && makhbar generate --check',
};

export async function init(dir: string, { install, blank }: InitOptions): Promise<void> {
  const taken = OWNED.find((path) => existsSync(join(dir, path)));
  if (taken) throw new UsageError(`${join(dir, taken)} exists already. Choose another folder.`);
  mkdirSync(resolve(dir), { recursive: true });
  const root = realpathSync(dir);

  writeText(root, 'package.json', json(manifestFor(root)));
  writeText(root, 'makhbar.config.ts', blank ? blankConfig(basename(root)) : researchConfig());
  writeText(root, 'tsconfig.json', tsconfig());
  if (!existsSync(join(root, '.gitignore')))
    writeText(root, '.gitignore', 'node_modules\n.data\ndist\n');
  await withThisPackage(root, () => generateWorkspace(root));

  if (install) {
    console.log('Installing the dependencies…');
    npm(['install', '--no-audit', '--no-fund'], root);
  }
  const next = [`cd ${dir}`, ...(packageSeenFrom(root) ? [] : ['npm install']), 'npm start'];
  console.log(`The workspace is ready. Next: ${next.join(' && ')}`);
}

/** Lends a workspace this package until it installs its own, so that its code can be loaded. */
async function withThisPackage(root: string, work: () => Promise<unknown>): Promise<void> {
  const modules = join(root, 'node_modules');
  const link = join(modules, 'makhbar');
  if (existsSync(link)) return void (await work());
  const hadModules = existsSync(modules);
  mkdirSync(modules, { recursive: true });
  symlinkSync(PACKAGE_ROOT, link, 'junction');
  try {
    await work();
  } finally {
    rmSync(link);
    if (!hadModules) rmSync(modules, { recursive: true });
  }
}

/** Adds to the folder's package.json, when it has one. */
function manifestFor(root: string): Manifest & Record<string, unknown> {
  const own: Manifest = JSON.parse(readText(root, 'package.json') ?? '{}');
  return {
    private: true,
    ...own,
    type: 'module',
    scripts: { ...SCRIPTS, ...own.scripts },
    dependencies: { ...own.dependencies, makhbar: own.dependencies?.makhbar ?? vendor(root) },
    devDependencies: { ...typePackages(), ...own.devDependencies },
  };
}

/** The package may have come from a file or a git URL, so the workspace keeps this very build. */
function vendor(root: string): string {
  const folder = join(root, 'vendor');
  mkdirSync(folder, { recursive: true });
  return `file:vendor/${npm(['pack', '--silent', '--ignore-scripts', PACKAGE_ROOT], folder).trim()}`;
}

function npm(command: string[], cwd: string): string {
  const { status, stdout } = spawnSync('npm', command, {
    cwd,
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'inherit'],
    shell: process.platform === 'win32',
  });
  if (status !== 0) throw new UsageError(`\`npm ${command[0]}\` failed in ${cwd}.`);
  return stdout;
}
