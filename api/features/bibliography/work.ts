import { decodeHTMLStrict } from 'entities';
import { type Static, Type, nullable } from 'makhbar/api';
import { FORMATS, type Label, latinDigits } from 'makhbar/model';
import { BIBLIOGRAPHY_LIMITS } from './limits.ts';

export const WORK_KINDS = [
  'article',
  'communication',
  'book',
  'chapter',
  'thesis',
  'patent',
  'other',
] as const;
export type WorkKind = (typeof WORK_KINDS)[number];

const OptionalText = nullable(Type.String());

export const AuthorSchema = Type.Object({
  family: Type.String(),
  given: Type.String(),
  orcid: Type.Optional(Type.String()),
  scopus_id: Type.Optional(Type.String()),
});

export const WorkSchema = Type.Object({
  kind: Type.Unsafe<WorkKind>({ type: 'string', enum: WORK_KINDS }),
  title: Type.String({ description: 'Empty when the source gives none.' }),
  year: nullable(Type.Integer()),
  doi: OptionalText,
  authors: Type.Array(AuthorSchema),
  more_authors: Type.Boolean({ description: 'The source cut the list short with "et al."' }),
  venue: nullable(Type.String({ description: 'The journal, conference or book it appeared in.' })),
  issns: Type.Array(Type.String()),
  isbn: OptionalText,
  volume: OptionalText,
  issue: OptionalText,
  pages: OptionalText,
  publisher: OptionalText,
  place: OptionalText,
  url: OptionalText,
});

export type Author = Static<typeof AuthorSchema>;

/** A publication as every file format and outside service is reduced to. */
export type Work = Static<typeof WorkSchema>;

type Loose = string | number | null | undefined;

/** A work as its source spells it. */
export type Draft = { kind: WorkKind; authors: Author[] } & Partial<
  Record<Exclude<keyof Work, 'kind' | 'authors' | 'more_authors'>, Loose>
>;

/** What a source gave. `line` counts from 1, in the file or in the pasted list. */
export interface Reading {
  works: Work[];
  errors: { line: number; message: Label }[];
}

const PLACEHOLDER_DOI = /to-?be-?(assigned|added)|placeholder|x{4}|n{6}|\/(tb[ad]|doi|n\/?a|none)$/;
const ET_AL = /^(others|et al\.?|\.\.\.|…|وآخرون)$/i;
const MARKUP =
  /<\/?(?:[ibu]|em|strong|su[bp]|inf|scp?|span|tt|p|br|a|(?:mml|jats):\w+)(?:\s[^<>]*)?\/?>/gi;

export function toWork(draft: Draft): Work {
  const named = draft.authors
    .map((author) => ({ ...author, family: plain(author.family), given: plain(author.given) }))
    .filter(({ family }) => family);
  const authors = named.filter(({ family }) => !ET_AL.test(family));
  const url = squeeze(draft.url);
  return {
    kind: draft.kind,
    title: plain(draft.title),
    year: yearIn(squeeze(draft.year)),
    doi:
      doiIn(squeeze(draft.doi)) ?? (/^https?:\/\/(dx\.)?doi\.org\//i.test(url) ? doiIn(url) : null),
    authors,
    more_authors: authors.length < named.length,
    venue: plain(draft.venue) || null,
    issns: issnsIn(squeeze(draft.issns)),
    isbn: /\b(?:97[89]-?)?(?:\d-?){9}[\dX]\b/i.exec(squeeze(draft.isbn))?.[0] ?? null,
    volume: numeral(draft.volume) || null,
    issue: numeral(draft.issue) || null,
    pages: latinDigits(plain(draft.pages)).replace(/ ?[-–—]+ ?/g, '-') || null,
    publisher: plain(draft.publisher) || null,
    place: plain(draft.place) || null,
    url: FORMATS.uri.accepts(url) ? url : null,
  };
}

/** The DOI in a text or a link. A template's placeholder is none: many works share it. */
export function doiIn(text: string): string | null {
  const found = /\b10\.\d{4,9}(?:\/|%2f)\S+/i.exec(text)?.[0] ?? '';
  const doi = found
    .replace(/%2f/gi, '/')
    .replace(/\\(?=[_%&#])|[.,;]$/g, '')
    .toLowerCase();
  return doi && !PLACEHOLDER_DOI.test(doi) ? doi : null;
}

/** Every ISSN in a text whose check digit holds, with the leading zeros that a spreadsheet drops. */
export function issnsIn(text: string): string[] {
  const digits = latinDigits(text).trim();
  const whole = /^\d{4,6}[\dX]$/i.test(digits) ? digits.padStart(8, '0') : digits;
  const found = whole.match(/(?<![\d-])\d{4}[ –-]?\d{3}[\dX](?![\d-])/gi) ?? [];
  return [...new Set(found.map(FORMATS.issn.tidy).filter(FORMATS.issn.accepts))];
}

export function pageRange(first: Loose, last: Loose): string {
  return [...new Set([first, last].filter(Boolean))].join('-');
}

/** The kind that a source's own word for it stands for. */
export function kindNamed(name: string | null | undefined): WorkKind {
  const kinds: [RegExp, WorkKind][] = [
    [/^(conference review|book.review|proceedings)$/i, 'other'],
    [/conf|proceedings|meeting|^cpaper$/i, 'communication'],
    [/chap|section|^in(book|collection)$/i, 'chapter'],
    [/article|review|letter|editorial|survey|data.paper|^(note|e?jour|jfull)$/i, 'article'],
    [/book|monograph|^collection$/i, 'book'],
    [/^thes|thesis|dissertation/i, 'thesis'],
    [/^pat(ent)?$/i, 'patent'],
  ];
  return kinds.find(([pattern]) => pattern.test(name ?? ''))?.[1] ?? 'other';
}

function numeral(value: Loose): string {
  return latinDigits(plain(value)).replace(/^(\d+)\.0$/, '$1');
}

function yearIn(text: string): number | null {
  const year = /(?<!\d)(1[5-9]|20)\d\d(?!\d)/.exec(
    latinDigits(text).replace(/^(\d) (?=\d{3}$)/, '$1'),
  );
  return year ? Number(year[0]) : null;
}

/** Databases send italics, indices and entities inside titles. A bare "<" is text. */
function plain(value: Loose): string {
  const text = squeeze(value).replace(MARKUP, '');
  return squeeze(decodeHTMLStrict(text));
}

function squeeze(value: Loose): string {
  return String(value ?? '')
    .slice(0, BIBLIOGRAPHY_LIMITS.fieldLength)
    .replace(/[\u200b\u200e\u200f\u202a-\u202e\ufeff]/g, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .toWellFormed()
    .normalize('NFC')
    .trim();
}
