import { FormDialog, useText } from 'makhbar/admin';
import { type Field, fill } from 'makhbar/model';
import type { ReactNode } from 'react';
import { achievementField, ownerField } from '../achievements/public.ts';
import type { Author, Entry } from './entries.ts';
import { texts } from './texts.ts';

const AUTHORS: Field = {
  name: 'authors',
  kind: 'children',
  label: fill(texts.authors),
  fields: [
    { name: 'family', kind: 'text', label: fill(texts.family), required: true },
    { name: 'given', kind: 'text', label: fill(texts.given) },
    { ...ownerField('searcher_id'), label: fill(texts.inRegistry), required: false },
  ],
};

const FIELDS: Field[] = [
  achievementField('title'),
  achievementField('year'),
  { name: 'venue', kind: 'text', label: fill(texts.venue) },
  { ...achievementField('doi'), when: undefined },
  { ...achievementField('authors_nbr_t'), name: 'authors_total', when: undefined },
  AUTHORS,
];

/** Corrects a work before it is saved. */
export function EntryDialog({
  entry,
  onChange,
  onClose,
}: {
  entry: Entry;
  onChange(changes: Partial<Entry>): void;
  onClose(): void;
}): ReactNode {
  const t = useText();
  const { title, year, venue, doi, authors_total } = entry;
  const authors = entry.authors.map(({ family, given, searcher_id }) => ({
    family,
    given,
    searcher_id,
  }));
  const withCandidates = (author: Partial<Author>): Author => ({
    family: author.family ?? '',
    given: author.given ?? '',
    searcher_id: author.searcher_id ?? null,
    candidates:
      entry.authors.find(({ family, given }) => family === author.family && given === author.given)
        ?.candidates ?? [],
  });
  return (
    <FormDialog
      title={t(texts.correct)}
      fields={FIELDS}
      initial={{ title, year, venue, doi, authors_total, authors }}
      onClose={onClose}
      onSubmit={async (values) =>
        onChange({ ...values, authors: (values.authors as Partial<Author>[]).map(withCandidates) })
      }
    />
  );
}
