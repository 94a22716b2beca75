// The container: a gzipped tar whose last entry lists the SHA-256 of all the others.
import { createHash } from 'node:crypto';
import { createReadStream, createWriteStream } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { createGunzip, createGzip } from 'node:zlib';
import { SetupError } from 'makhbar/api';
import tar from 'tar-stream';
import { decryptionOf, encryptionFor } from './encryption.ts';

export interface Entry {
  name: string;
  content: Buffer;
}

export type AddEntry = (name: string, content: Buffer | string) => Promise<void>;

const CHECKSUMS = 'SHA256SUMS';
const MAX_ENTRY_BYTES = 2 ** 29;
/** An archive holds password hashes and personal data. */
const OWNER_ONLY = 0o600;

/** The archive takes its name only once it is whole. */
export async function writeArchive<Result>(
  path: string,
  fill: (add: AddEntry) => Promise<Result>,
  recipients: string[] = [],
): Promise<Result> {
  const encrypt = await encryptionFor(recipients);
  const draft = `${path}.part`;
  const pack = tar.pack();
  const written = pipeline(
    pack,
    createGzip(),
    encrypt,
    createWriteStream(draft, { mode: OWNER_ONLY, flush: true }),
  );
  const sums: string[] = [];
  const append: AddEntry = (name, content) =>
    new Promise((resolve, reject) => {
      pack
        .entry({ name, mode: OWNER_ONLY }, content, (error) => (error ? reject(error) : resolve()))
        .on('error', reject);
    });
  const filled = fill((name, content) => {
    sums.push(checksumLine(name, content));
    return append(name, content);
  }).then(async (result) => {
    await append(CHECKSUMS, sums.join(''));
    pack.finalize();
    return result;
  });
  try {
    const [, result] = await Promise.all([written, filled]);
    await rename(draft, path);
    return result;
  } catch (error) {
    pack.destroy();
    await Promise.allSettled([written, filled]);
    await rm(draft, { force: true });
    throw error;
  }
}

/** Yields each entry in turn. The archive is known to be sound only once the last is read. */
export async function* readArchive(path: string, keyFile?: string): AsyncGenerator<Entry> {
  const decrypt = await decryptionOf(path, keyFile);
  const extract = tar.extract();
  const sums: string[] = [];
  let recorded: string | undefined;
  const read = pipeline(createReadStream(path), decrypt, createGunzip(), extract).catch(
    (error: Error) => error,
  );
  try {
    for await (const entry of extract) {
      const { name, size = 0 } = entry.header;
      if (size > MAX_ENTRY_BYTES) throw new Error(`${name} is too large`);
      const content = await buffer(entry);
      if (name === CHECKSUMS) {
        recorded = content.toString();
        continue;
      }
      sums.push(checksumLine(name, content));
      yield { name, content };
    }
    const failure = await read;
    if (failure) throw failure;
  } catch (error) {
    if (error instanceof SetupError) throw error;
    throw damaged(path, (error as Error).message);
  }
  if (recorded === undefined) throw damaged(path, `it has no ${CHECKSUMS}`);
  if (recorded !== sums.join('')) throw damaged(path, `its contents do not match ${CHECKSUMS}`);
}

export function damaged(path: string, reason: string): SetupError {
  return new SetupError(`${path} is damaged, or is not a Makhbar archive: ${reason}.`);
}

function checksumLine(name: string, content: Buffer | string): string {
  return `${createHash('sha256').update(content).digest('hex')}  ${name}\n`;
}
