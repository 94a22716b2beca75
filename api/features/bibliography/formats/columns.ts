import { fold } from 'makhbar/model';
import { splitAuthors } from '../authors.ts';
import { type Author, type Work, type WorkKind, kindNamed, pageRange, toWork } from '../work.ts';

/** Headings in Scopus, Web of Science, Google Scholar and home-made sheets, the best first. */
export const HEADINGS = {
  title: ['title', 'ti', 'articletitle', 'documenttitle', 'titre', 'العنوان'],
  authors: ['authorfullnames', 'af', 'authors', 'au', 'author', 'auteurs', 'المولفون'],
  authorIds: ['authorsid'],
  year: ['year', 'py', 'publicationyear', 'ey', 'annee', 'السنه'],
  venue: ['sourcetitle', 'so', 'publication', 'publicationtitle', 'journal', 'revue', 'المجله'],
  kind: ['documenttype', 'dt', 'itemtype'],
  doi: ['doi', 'di'],
  url: ['link', 'url'],
  issn: ['issn', 'sn'],
  eissn: ['eissn', 'ei'],
  isbn: ['isbn', 'bn'],
  volume: ['volume', 'vl'],
  issue: ['issue', 'is', 'number'],
  pages: ['pages', 'artno', 'ar', 'articlenumber'],
  firstPage: ['pagestart', 'bp', 'startpage'],
  lastPage: ['pageend', 'ep', 'endpage'],
  publisher: ['publisher', 'pu', 'editeur'],
  place: ['conferencelocation', 'cl'],
};

const MEETING =
  /conf[eé]ren|proceedings|workshop|symposi|congr[eè]s|colloque|s[eé]minaire|meeting|مؤتمر|ملتقى/i;

/** A heading without its case, accents, spaces and signs. */
export function headingKey(heading: string): string {
  return fold(heading).replace(/[^\p{L}\d]/gu, '');
}

export function workOfColumns(cell: (heading: string) => string | undefined): Work {
  const read = (column: keyof typeof HEADINGS): string | undefined =>
    HEADINGS[column].map((heading) => cell(heading)?.trim()).find(Boolean);
  return toWork({
    kind: read('kind') ? kindNamed(read('kind')) : kindOfVenue(read('venue'), read('volume')),
    title: read('title'),
    authors: withScopusIds(splitAuthors(read('authors')), read('authorIds')),
    year: read('year'),
    doi: read('doi'),
    url: read('url'),
    venue: read('venue'),
    issns: [read('issn'), read('eissn')].filter(Boolean).join(' ; '),
    isbn: read('isbn'),
    volume: read('volume'),
    issue: read('issue'),
    pages: pageRange(read('firstPage'), read('lastPage')) || read('pages'),
    publisher: read('publisher'),
    place: read('place'),
  });
}

/** Google Scholar states no kind. Journals named "Proceedings of…" have numbered volumes. */
function kindOfVenue(venue?: string, volume?: string): WorkKind {
  if (!venue) return 'other';
  return MEETING.test(venue) &&
    !(volume && /^proceedings of the (national|royal|ieee$)/i.test(venue))
    ? 'communication'
    : 'article';
}

function withScopusIds(authors: Author[], list = ''): Author[] {
  const ids = list.match(/\d{6,}/g) ?? [];
  return ids.length === authors.length
    ? authors.map((author, at) => ({ ...author, scopus_id: ids[at] }))
    : authors;
}
