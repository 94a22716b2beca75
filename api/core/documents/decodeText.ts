import iconv from 'iconv-lite';
import { chardet } from 'jschardet';
import { badFile, texts } from './texts.ts';

/** What French and Arabic files are saved in: the detector's name for each, then ours. */
const ENCODINGS: Record<string, string> = {
  ascii: 'UTF-8',
  'utf-8': 'UTF-8',
  'utf-8-sig': 'UTF-8',
  'utf-16': 'UTF-16',
  'utf-16-le': 'UTF-16LE',
  'utf-16-be': 'UTF-16BE',
  'utf-32': 'UTF-32',
  cp1252: 'windows-1252',
  cp1256: 'windows-1256',
};

/** The guess can be wrong on a mixed file, so show `encoding` and let the user choose another. */
export function decodeText(bytes: Buffer, chosen?: string): { text: string; encoding: string } {
  const encoding: string = chosen ?? detect(bytes);
  if (!iconv.encodingExists(encoding)) throw badFile(texts.encoding, { encoding });
  return { text: iconv.decode(bytes, encoding), encoding };
}

function detect(bytes: Buffer): string {
  const { encoding } = chardet.detect(bytes, {
    maxBytes: bytes.length + 1,
    includeEncodings: Object.keys(ENCODINGS),
    compatNames: false,
  });
  return ENCODINGS[encoding ?? ''] ?? 'UTF-8';
}
