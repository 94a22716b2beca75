import { createWriteStream } from 'node:fs';
import { mkdir, open, rename, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';

/** Where file contents live, by key. A key is written once. */
export interface FileStore {
  put(key: string, content: Buffer | Readable): Promise<void>;
  get(key: string): Promise<Readable>;
  remove(key: string): Promise<void>;
}

/** The store answered, and holds nothing under that key. */
export function isMissing(error: unknown): boolean {
  return (error as NodeJS.ErrnoException).code === 'ENOENT';
}

export function folderStore(folder: string): FileStore {
  const pathOf = (key: string): string => join(folder, key.slice(0, 2), key);
  return {
    async put(key, content) {
      const path = pathOf(key);
      await mkdir(dirname(path), { recursive: true });
      await pipeline(
        Buffer.isBuffer(content) ? Readable.from(content) : content,
        createWriteStream(`${path}.part`, { flush: true }),
      );
      await rename(`${path}.part`, path);
    },
    get: async (key) => (await open(pathOf(key))).createReadStream(),
    remove: (key) => rm(pathOf(key), { force: true }),
  };
}
