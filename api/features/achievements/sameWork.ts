import { fold } from 'makhbar/model';

export interface Citation {
  title: string;
  year?: number | null;
  doi?: string | null;
  /** The authors who are in the registry. */
  searcher_ids?: readonly number[];
}

/** A paper can be online one year and in print the next. */
export const YEARS_APART = 1;

/** Fewer words make a title that many works bear, such as "Editorial". */
export const TELLING_WORDS = 4;

/** The part of their words that two titles under one DOI must share. */
const OVERLAP = 0.8;

/** Why two citations are likely to be one work, if they are. */
export function likeness(a: Citation, b: Citation): 'doi' | 'title' | undefined {
  const [first, second] = [wordsOf(a.title), wordsOf(b.title)];
  // Publishers hand out placeholder DOIs, so a DOI alone proves nothing.
  if (a.doi && b.doi)
    return a.doi.toLowerCase() === b.doi.toLowerCase() && overlap(first, second) >= OVERLAP
      ? 'doi'
      : undefined;
  if (first.length === 0 || first.join(' ') !== second.join(' ')) return undefined;
  const gap = a.year && b.year ? Math.abs(a.year - b.year) : 0;
  if (first.length >= TELLING_WORDS) return gap <= YEARS_APART ? 'title' : undefined;
  return gap === 0 && a.searcher_ids?.some((id) => b.searcher_ids?.includes(id))
    ? 'title'
    : undefined;
}

export function wordsOf(text: string): string[] {
  return fold(text).match(/[\p{L}\p{N}]+/gu) ?? [];
}

/** Measured on the shorter title, which may have lost a subtitle, unless that one says too little. */
function overlap(a: string[], b: string[]): number {
  const [shorter, longer] = a.length <= b.length ? [a, b] : [b, a];
  const shared = shorter.filter((word) => longer.includes(word)).length;
  return shared / (shorter.length >= TELLING_WORDS ? shorter : longer).length;
}
