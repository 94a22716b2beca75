// Each release leaves an archive of what it wrote and offered. scripts/record-release.ts makes it.
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync, brotliDecompressSync, constants } from 'node:zlib';
import { ROOT } from './database.ts';

export const RELEASES = join(ROOT, 'tests/fixtures/releases');

export function packRelease(folder, name) {
  const tar = execFileSync('tar', ['-cf', '-', '.'], { cwd: folder, maxBuffer: Infinity });
  const params = { [constants.BROTLI_PARAM_QUALITY]: 9, [constants.BROTLI_PARAM_LGWIN]: 24 };
  writeFileSync(join(RELEASES, `${name}.tar.br`), brotliCompressSync(tar, { params }));
}

export function unpackRelease(file, folder) {
  const input = brotliDecompressSync(readFileSync(join(RELEASES, file)));
  execFileSync('tar', ['-xf', '-'], { cwd: folder, input });
}
