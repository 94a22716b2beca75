import { nameWords } from 'makhbar/model';
import type { Author, Byline } from '../scoring/shares.ts';
import { type Draft, lastRank } from './rules.ts';

const SEPARATOR = /[;؛\n]/;
const CONJUNCTION = /\s(?:and|et(?! al\b)|&|و)\s/;
const COMMA = /[,،]/;
const INITIALS = /^(?:\p{Lu}\p{Ll}?\.[ -]?|\p{Lu}-?)+$/u;

/** The names of a byline. Semicolons part them; a byline typed without any is read as well as it can be. */
export function namesIn(byline?: string | null): string[] {
  const text = byline ?? '';
  return SEPARATOR.test(text)
    ? pieces(text, SEPARATOR)
    : pieces(text, CONJUNCTION).flatMap(splitOnCommas);
}

/** How many people signed. A stated total prevails over a guess, but not over names set apart. */
export function countAuthors({
  authors,
  authors_nbr_t,
}: Pick<Draft, 'authors' | 'authors_nbr_t'>): number {
  const isCertain = SEPARATOR.test(authors ?? '');
  return authors_nbr_t && !isCertain
    ? authors_nbr_t
    : Math.max(authors_nbr_t ?? 0, namesIn(authors).length);
}

export function bylineOf(work: Draft): Byline & { total: number } {
  const owners = work.owners ?? [];
  const authors = owners.map((owner, at): Author => ({
    searcher_id: Number(owner.searcher_id),
    rank: owner.order ?? at + 1,
    affiliations: owner.nbr_aff ?? 1,
  }));
  const total = Math.max(countAuthors(work), lastRank(owners), owners.length);
  return { authors, total, orderMatters: work.authors_order_important ?? false };
}

/** A comma parts two people, unless it stands between a last name and a first name or initials. */
function splitOnCommas(text: string): string[] {
  const parts = pieces(text, COMMA);
  const isWhole = (part: string): boolean =>
    part.includes(' ') && !INITIALS.test(part) && nameWords(part).length > 1;
  const continues = (at: number): boolean =>
    INITIALS.test(parts[at] ?? '') || (parts.length === 2 && at === 1 && !parts.every(isWhole));
  return parts.reduce<string[]>((names, part, at) => {
    names.push(at > 0 && continues(at) ? `${names.pop()}, ${part}` : part);
    return names;
  }, []);
}

function pieces(text: string, separator: RegExp): string[] {
  return text.split(separator).flatMap((piece) => piece.trim() || []);
}
