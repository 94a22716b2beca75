// An encrypted archive is an age file (age-encryption.org/v1) around the plain one. The server holds
// only public keys, so it cannot read the archives that it has written.
import { open, readFile } from 'node:fs/promises';
import { ReadableStream as NodeStream } from 'node:stream/web';
import { type Settings, SetupError } from 'makhbar/api';

/** A stage of a pipeline. */
export type Stage = (source: AsyncIterable<Uint8Array>) => AsyncIterable<Uint8Array>;

const SIGNATURE = 'age-encryption.org/';
const unchanged: Stage = (source) => source;

export function recipientsOf({ env }: Settings): string[] {
  return env.BACKUP_RECIPIENTS ? env.BACKUP_RECIPIENTS.split(',').map((key) => key.trim()) : [];
}

/** Any one of the recipients' private keys opens the result. With none, it stays in clear. */
export async function encryptionFor(recipients: string[]): Promise<Stage> {
  if (recipients.length === 0) return unchanged;
  const encrypter = new (await import('age-encryption')).Encrypter();
  for (const [index, recipient] of recipients.entries()) {
    try {
      encrypter.addRecipient(recipient);
    } catch {
      // The value is not quoted, since it may be a private key.
      throw new SetupError(
        `Key ${index + 1} of BACKUP_RECIPIENTS is not a public key. \`age-keygen\` prints one, which starts with age1.`,
      );
    }
  }
  return async function* (source) {
    yield* await encrypter.encrypt(webStreamOf(source));
  };
}

/** An archive is known by its first bytes, whatever its name. `keyFile` is as `age-keygen` writes it. */
export async function decryptionOf(path: string, keyFile?: string): Promise<Stage> {
  if (!(await isEncrypted(path))) return unchanged;
  if (!keyFile)
    throw new SetupError(`${path} is encrypted. Name the file of its private key with --identity.`);
  const decrypter = new (await import('age-encryption')).Decrypter();
  const keys = (await readFile(keyFile, 'utf8')).match(/^AGE-SECRET-KEY-\S+/gm) ?? [];
  try {
    if (keys.length === 0) throw new Error('No key.');
    for (const key of keys) decrypter.addIdentity(key);
  } catch {
    throw new SetupError(
      `${keyFile} holds no valid private key, which starts with AGE-SECRET-KEY.`,
    );
  }
  return async function* (source) {
    yield* await decrypter.decrypt(webStreamOf(source)).catch((error: Error) => {
      if (!error.message.startsWith('no identity matched')) throw error;
      throw new SetupError(`${path} was encrypted for another key than that of ${keyFile}.`);
    });
  };
}

async function isEncrypted(path: string): Promise<boolean> {
  const file = await open(path);
  const { buffer } = await file.read(Buffer.alloc(SIGNATURE.length)).finally(() => file.close());
  return buffer.toString('latin1') === SIGNATURE;
}

/** It reads on demand, where `Readable.toWeb` would read far ahead. */
function webStreamOf(source: AsyncIterable<Uint8Array>): ReadableStream<Uint8Array> {
  return NodeStream.from(source) as ReadableStream<Uint8Array>;
}
