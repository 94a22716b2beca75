import { fileTypeFromBuffer } from 'file-type';
import { decodeUpload, invalidField } from 'makhbar/api';
import { BIBLIOGRAPHY_LIMITS, type Reading, assertFewEnough } from '../works/public.ts';
import { readBibtex } from './formats/bibtex.ts';
import { ENTRY_START } from './formats/bibtexSyntax.ts';
import { CSL_START, readCsl } from './formats/csl.ts';
import { WEB_OF_SCIENCE_TABS, readSheet, readWebOfScienceTabs } from './formats/table.ts';
import {
  ENDNOTE_START,
  PUBMED_START,
  RIS_START,
  WEB_OF_SCIENCE_START,
  readEndNote,
  readPubMed,
  readRis,
  readWebOfScience,
} from './formats/tagged.ts';
import { texts } from './texts.ts';

const TEXT_FORMATS: [RegExp, (text: string) => Promise<Reading>][] = [
  [CSL_START, readCsl],
  [WEB_OF_SCIENCE_TABS, readWebOfScienceTabs],
  [WEB_OF_SCIENCE_START, readWebOfScience],
  [RIS_START, readRis],
  [PUBMED_START, readPubMed],
  [ENDNOTE_START, readEndNote],
  [ENTRY_START, readBibtex],
];

/** People send the article itself, or their CV, and must hear of more formats than tables. */
const ARTICLES = ['pdf', 'docx', 'odt', 'rtf', 'png', 'jpg'];

/** The works in a file, whose format is told by its content. */
export async function readBibliography(
  bytes: Buffer,
  chosenEncoding?: string,
): Promise<Reading & { encoding?: string }> {
  const type = await fileTypeFromBuffer(bytes).catch(() => undefined);
  if (type && ARTICLES.includes(type.ext)) throw invalidField('file', texts.unknownFormat);
  // A workbook, or something that the table reader refuses by name.
  const isBinary = type?.mime.startsWith('application/');
  const decoded = isBinary ? undefined : await decodeUpload(bytes, chosenEncoding);
  const text = tidied(decoded?.text ?? '');
  const read = TEXT_FORMATS.find(([sign]) => text.search(sign) >= 0)?.[1];
  const reading = await (read ? read(text) : readSheet(bytes, decoded?.encoding));
  if (reading.works.length + reading.errors.length === 0)
    throw invalidField('file', texts.unknownFormat);
  return { ...reading, encoding: decoded?.encoding };
}

function tidied(text: string): string {
  const lines = text.split(/\r\n?|\n/, BIBLIOGRAPHY_LIMITS.lines + 1);
  assertFewEnough('lines', lines.length);
  // JSON may be written on one line, and has a limit of its own.
  if (!CSL_START.test(text)) for (const line of lines) assertFewEnough('entryLength', line.length);
  // Files joined end to end keep a byte-order mark at each seam.
  return lines
    .join('\n')
    .replace(/\ufeff+/g, '')
    .replace(/[\u00a0\u202f]/g, ' ');
}
