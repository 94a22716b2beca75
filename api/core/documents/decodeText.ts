import iconv from 'iconv-lite';
import { inSubprocess } from '../subprocesses.ts';
import { detectEncoding } from './detectEncoding.ts';
import { badFile, texts } from './texts.ts';

/** The detector takes a tenth of a second for each megabyte, without a pause. */
const SMALL_BYTES = 100_000;
const detectApart = inSubprocess<typeof detectEncoding>(
  new URL('detectEncoding.ts', import.meta.url),
  'detectEncoding',
);

/** The guess can be wrong on a mixed file, so show `encoding` and let the user choose another. */
export function decodeText(bytes: Buffer, chosen?: string): { text: string; encoding: string } {
  const encoding: string = chosen ?? detectEncoding(bytes);
  if (!iconv.encodingExists(encoding)) throw badFile(texts.encoding, { encoding });
  return { text: iconv.decode(bytes, encoding), encoding };
}

/** Like `decodeText`, and other requests are served while a large file is examined. */
export async function decodeUpload(
  bytes: Buffer,
  chosen?: string,
): Promise<{ text: string; encoding: string }> {
  const isLarge = bytes.length > SMALL_BYTES;
  return decodeText(bytes, chosen ?? (isLarge ? await detectApart(bytes) : undefined));
}
