// Runs in a subprocess: the parser is slow to load, and does not pause.
import { type Options, parse } from '@retorquere/bibtex-parser';

const AS_WRITTEN: Options = {
  sentenceCase: false,
  caseProtection: false,
  english: false,
  unsupported: 'ignore',
};

/** Nothing, if it is no valid TeX. */
export function parseTex(tex: string): string | undefined {
  try {
    const { entries, errors } = parse(`@misc{key, title = {${escapeStraySigns(tex)}}}`, AS_WRITTEN);
    // TeX puts accents on a dotless i, which Unicode does not compose.
    return errors.length > 0
      ? undefined
      : (entries[0]?.fields.title ?? '').replace(/ı(?=\p{M})/gu, 'i');
  } catch {
    return undefined;
  }
}

/** Exports leave "50%" and "US$5" unescaped, which TeX reads as a comment and a formula. */
function escapeStraySigns(tex: string): string {
  const opensFormula = (tex.match(/(?<!\\)\$/g) ?? []).length % 2 === 1;
  return tex
    .replace(opensFormula ? /(?<!\\)[$%&]/g : /(?<!\\)[%&]/g, '\\$&')
    .replace(/[<>]/g, (sign) => (sign === '<' ? '\\textless{}' : '\\textgreater{}'));
}
