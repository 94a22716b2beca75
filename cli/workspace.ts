import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { setFlagsFromString } from 'node:v8';
import type { App, Blueprint, Settings } from 'makhbar/api';

export const PACKAGE_ROOT = fileURLToPath(new URL('..', import.meta.url));

/** The command cannot work in this folder, and one line says why. */
export class UsageError extends Error {}

export function isWorkspace(): boolean {
  return existsSync('schemas/entities');
}

/** The current folder when it holds schemas; otherwise the product as it is shipped. */
export function workspaceRoot(): string {
  if (!isWorkspace()) return PACKAGE_ROOT;
  if (packageSeenFrom(process.cwd())) return process.cwd();
  throw new UsageError('The dependencies of this workspace are missing. Run `npm install`.');
}

/** The copy of this package that code in a folder imports. */
export function packageSeenFrom(folder: string): string | undefined {
  try {
    return dirname(createRequire(join(folder, 'index.js')).resolve('makhbar/package.json'));
  } catch {
    return undefined;
  }
}

/** A module of the workspace, which may differ from the one that the package ships. */
export function importOwn<Module>(path: string, root = workspaceRoot()): Promise<Module> {
  return import(pathToFileURL(join(root, path)).href);
}

export async function loadBlueprint(root: string): Promise<Blueprint> {
  return (await importOwn<{ blueprint: Blueprint }>('api/generated/index.ts', root)).blueprint;
}

export async function openWorkspace(overrides: Partial<Settings> = {}): Promise<App> {
  // With memory to spare, V8 would let garbage grow to three times what is in use.
  setFlagsFromString('--heap-growing-percent=50');
  const { openApp, readSettings } = await import('makhbar/api');
  const settings = { ...readSettings(), ...overrides };
  const root = workspaceRoot();
  return openApp({ root, settings, blueprint: await loadBlueprint(root) });
}

/** Runs a command on the migrated database, then closes it. */
export async function withApp(work: (app: App) => Promise<void> | void): Promise<void> {
  const app = await openWorkspace({ logLevel: 'warn' });
  try {
    await work(app);
  } finally {
    await app.close();
  }
}
