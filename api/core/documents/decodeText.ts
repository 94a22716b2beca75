import chardet from 'chardet';
import iconv from 'iconv-lite';
import { badFile, texts } from './texts.ts';

const SAMPLE_BYTES = 256 * 1024;

/** The guess can be wrong on a short file, so show `encoding` and let the user choose another. */
export function decodeText(bytes: Buffer, chosen?: string): { text: string; encoding: string } {
  const encoding: string = chosen ?? chardet.detect(bytes.subarray(0, SAMPLE_BYTES)) ?? '';
  if (!iconv.encodingExists(encoding)) throw badFile(texts.encoding, { encoding });
  return { text: iconv.decode(bytes, encoding), encoding };
}
