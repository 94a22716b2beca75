// A bundle serves again for as long as none of the files that it came from has changed.
import { existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { CACHE_FOLDER, digestOf, recall, remember } from './cache.ts';

interface Kept {
  file: string;
  sources: string[];
  stamp: string;
}

/** Another process may be about to load a bundle that is younger than this. */
const IN_USE_MS = 600_000;

/** `make` writes a bundle and returns its sources. `entry` tells one bundle of a workspace from another. */
export async function withKeptBundle<Result>(
  root: string,
  entry: string,
  make: (file: string) => Promise<string[]>,
  use: (file: string) => Promise<Result>,
): Promise<Result> {
  const digest = digestOf([root, entry, process.versions.node]);
  const name = `code-${digest.slice(0, 16)}`;
  const known: Kept | null = JSON.parse(recall(root, `${name}.json`, digest)?.toString() ?? 'null');
  if (known && existsSync(known.file) && known.stamp === stampOf(known.sources))
    return use(known.file);

  const started = Date.now();
  const kept = newFolder(join(root, CACHE_FOLDER), name);
  const folder = kept ?? mkdtempSync(join(tmpdir(), 'makhbar-code-'));
  try {
    const file = join(folder, 'bundle.mjs');
    const sources = await make(file);
    // A file that was saved while it was being read may be in the bundle in either state.
    if (kept && sources.every((path) => statSync(path).mtimeMs < started)) {
      const made: Kept = { file, sources, stamp: stampOf(sources) };
      remember(root, `${name}.json`, digest, Buffer.from(JSON.stringify(made)));
    }
    return await use(file);
  } finally {
    if (!kept) rmSync(folder, { recursive: true });
  }
}

/** It changes whenever one of these files does. */
export function stampOf(sources: string[]): string {
  const stats = sources.map((path) => statSync(path, { throwIfNoEntry: false }));
  return digestOf(stats.map((one) => one && [one.ino, one.size, one.mtimeMs]));
}

/** It replaces the older ones of that name. A read-only installation gets none. */
function newFolder(cache: string, name: string): string | undefined {
  try {
    mkdirSync(cache, { recursive: true });
    for (const old of readdirSync(cache).filter((other) => other.startsWith(`${name}-`))) {
      const path = join(cache, old);
      if (statSync(path).mtimeMs < Date.now() - IN_USE_MS)
        rmSync(path, { recursive: true, force: true });
    }
    return mkdtempSync(join(cache, `${name}-`));
  } catch {
    return undefined;
  }
}
