import { inSubprocess, inTurns } from 'makhbar/api';
import { BIBLIOGRAPHY_LIMITS, counter } from '../../works/public.ts';
import type { parseTex } from './texParser.ts';

const MARKS: Record<string, string> = {
  '`': '\u0300',
  "'": '\u0301',
  '^': '\u0302',
  '~': '\u0303',
  '"': '\u0308',
  c: '\u0327',
};
const ACCENT =
  /\\([`'^~"]|c(?![a-zA-Z])) ?(?:\{\\?([a-zA-Z])\}|\\([ij])(?![a-zA-Z]) ?|([a-zA-Z]))/g;
const ESCAPED_SIGN = /\\([&%#_$])/g;
const LIGATURES: Record<string, string> = { '---': '—', '--': '–', '``': '“', "''": '”', '~': ' ' };

const parseApart = inSubprocess<typeof parseTex>(
  new URL('texParser.ts', import.meta.url),
  'parseTex',
);

/**
 * The text that each piece of TeX stands for; a piece that is no valid TeX is left out. The parser
 * takes a tenth of a millisecond a character, so it gets only what has more than accents and braces.
 */
export async function decodeTex(pieces: Iterable<string>): Promise<Map<string, string>> {
  const decoded = new Map<string, string>();
  const hard = new Map<string, string>();
  const countTex = counter('texLength');
  for await (const piece of inTurns(new Set(pieces))) {
    const tex = withAccents(piece.replace(/\s+/g, ' '));
    if (!/\\|\$.*\$/.test(tex.replace(ESCAPED_SIGN, ''))) decoded.set(piece, withoutBraces(tex));
    else if (tex.length <= BIBLIOGRAPHY_LIMITS.fieldLength) {
      countTex(tex.length);
      hard.set(piece, tex);
    }
  }
  for (const [piece, tex] of hard) {
    const text = await parseApart(tex);
    if (text !== undefined) decoded.set(piece, text);
  }
  return decoded;
}

function withAccents(tex: string): string {
  return tex.replace(
    ACCENT,
    (_, accent: string, braced?: string, dotless?: string, bare?: string) =>
      `${braced ?? dotless ?? bare}${MARKS[accent]}`.normalize('NFC'),
  );
}

function withoutBraces(tex: string): string {
  return tex
    .replace(/---?|``|''|~/g, (signs) => LIGATURES[signs] ?? signs)
    .replace(/[{}]/g, '')
    .replace(ESCAPED_SIGN, '$1');
}
