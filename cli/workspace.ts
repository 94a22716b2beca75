import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import type { App, Blueprint, Settings } from 'makhbar/api';

export const PACKAGE_ROOT = fileURLToPath(new URL('..', import.meta.url));

/** The current folder when it holds schemas; otherwise the product as it is shipped. */
export function workspaceRoot(): string {
  return existsSync('schemas/entities') ? process.cwd() : PACKAGE_ROOT;
}

export async function loadBlueprint(root: string): Promise<Blueprint> {
  return (await import(pathToFileURL(join(root, 'api/generated/index.ts')).href)).blueprint;
}

export async function openWorkspace(overrides: Partial<Settings> = {}): Promise<App> {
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
