import type { Schemas } from 'makhbar/admin';
import type { Text } from 'makhbar/model';
import { texts } from './texts.ts';

export type Proposals = Schemas['PublicationProposals'];
export type Outcome = Schemas['PublicationOutcome']['outcome'];
export type Author = Proposals['records'][number]['authors'][number];

/** A proposed work, and what the user has made of it. */
export type Entry = Proposals['records'][number] & {
  chosen: boolean;
  /** Not the stored work, or the earlier entry, that it looks like. */
  separate: boolean;
  authors_total: number | null;
  result?: Schemas['PublicationOutcome'];
};

export function entriesOf({ records, searcher_id }: Proposals): Entry[] {
  return records.map((record) => {
    const entry = {
      ...record,
      chosen: false,
      separate: record.namesake !== undefined && record.repeats === null,
      authors_total: null,
    };
    return { ...entry, chosen: isNew(entry) && !obstacleOf(entry, searcher_id) };
  });
}

/** The stored work that saving the entry would join, in place of creating one. */
export function storedAs({ known, namesake, repeats, separate }: Entry): Entry['known'] {
  return separate ? null : (known ?? (repeats === null ? namesake : null) ?? null);
}

/** Saving it would store something. */
export function isNew(entry: Entry): boolean {
  return entry.separate || (entry.repeats === null && !storedAs(entry)?.owned);
}

export function isSaved({ result }: Entry): boolean {
  return result !== undefined && result.outcome !== 'refused';
}

/** What the user must supply before the work can be saved. */
export function obstacleOf(entry: Entry, ownerId: number | null): Text | undefined {
  if (storedAs(entry)) return undefined;
  if (!entry.title.trim()) return texts.needsTitle;
  if (!entry.year) return texts.needsYear;
  if (entry.type === null) return texts.needsType;
  const isSigned = entry.authors.some(({ searcher_id }) =>
    ownerId ? searcher_id === ownerId : searcher_id,
  );
  return isSigned || (ownerId && entry.authors.length === 0) ? undefined : texts.needsOwner;
}

/** One researcher signs once: linking them here unlinks them elsewhere. */
export function linkAuthor(authors: Author[], place: number, searcherId: number | null): Author[] {
  return authors.map((author, at) => {
    if (at === place) return { ...author, searcher_id: searcherId };
    return author.searcher_id === searcherId ? { ...author, searcher_id: null } : author;
  });
}

export function signature({ family, given }: Author): string {
  return `${family} ${given}`.trim();
}
