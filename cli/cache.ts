// Costly work, such as a check or a bundle, is skipped while its input is what it was last time.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

export const CACHE_FOLDER = 'node_modules/.cache/makhbar';

export function digestOf(input: unknown): string {
  return createHash('sha256').update(JSON.stringify(input)).digest('hex');
}

/** What was kept under this name, if it was for this digest. */
export function recall(root: string, name: string, digest: string): Buffer | undefined {
  const file = join(root, CACHE_FOLDER, name);
  const kept = existsSync(file) ? readFileSync(file) : undefined;
  const isFresh = kept?.subarray(0, digest.length).toString() === digest;
  return isFresh ? kept?.subarray(digest.length) : undefined;
}

export function remember(root: string, name: string, digest: string, content = Buffer.of()): void {
  const file = join(root, CACHE_FOLDER, name);
  const draft = `${file}.${process.pid}`;
  try {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(draft, Buffer.concat([Buffer.from(digest), content]));
    renameSync(draft, file);
  } catch {
    // A read-only installation checks again each time.
  }
}
