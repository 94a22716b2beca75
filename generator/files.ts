import { existsSync, mkdirSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { dirname, join, sep } from 'node:path';

/** File contents by their path from the workspace's root. */
export type Files = Record<string, string>;

export function listFiles(root: string, folder: string, ending = ''): string[] {
  if (!existsSync(join(root, folder))) return [];
  return readdirSync(join(root, folder), { recursive: true, encoding: 'utf8' })
    .map((path) => `${folder}/${path.replaceAll(sep, '/')}`)
    .filter((path) => /\.\w+$/.test(path) && path.endsWith(ending))
    .sort();
}

export function readText(root: string, path: string): string | undefined {
  const file = join(root, path);
  return existsSync(file) ? new TextDecoder().decode(readFileSync(file)) : undefined;
}

export function writeText(root: string, path: string, text: string): void {
  mkdirSync(dirname(join(root, path)), { recursive: true });
  writeFileSync(join(root, path), text);
}

export function json(value: unknown): string {
  return `${JSON.stringify(value, null, 2)}\n`;
}
