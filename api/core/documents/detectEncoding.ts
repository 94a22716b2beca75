import { chardet } from 'jschardet';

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

export function detectEncoding(bytes: Buffer): string {
  const { encoding } = chardet.detect(bytes, {
    maxBytes: bytes.length + 1,
    includeEncodings: Object.keys(ENCODINGS),
    compatNames: false,
  });
  return ENCODINGS[encoding ?? ''] ?? 'UTF-8';
}
