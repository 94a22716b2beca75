import { fileTypeFromBuffer } from 'file-type';
import { decodeText, invalidField } from 'makhbar/api';
import { readBibtex } from './formats/bibtex.ts';
import { ENTRY_START } from './formats/bibtexSyntax.ts';
import { WEB_OF_SCIENCE_TABS, readSheet, readWebOfScienceTabs } from './formats/table.ts';
import { RIS_START, WEB_OF_SCIENCE_START, readRis, readWebOfScience } from './formats/tagged.ts';
import { BIBLIOGRAPHY_LIMITS, assertFewEnough } from './limits.ts';
import { texts } from './texts.ts';
import type { Reading } from './work.ts';

const TEXT_FORMATS: [RegExp, (text: string) => Reading | Promise<Reading>][] = [
  [WEB_OF_SCIENCE_TABS, readWebOfScienceTabs],
  [WEB_OF_SCIENCE_START, readWebOfScience],
  [RIS_START, readRis],
  [ENTRY_START, readBibtex],
];

/** The works in a file, whose format is told by its content. */
export async function readBibliography(
  bytes: Buffer,
  chosenEncoding?: string,
): Promise<Reading & { encoding?: string }> {
  const decoded = (await isBinary(bytes)) ? undefined : decodeText(bytes, chosenEncoding);
  // Files joined end to end keep a byte-order mark at each seam.
  const text =
    decoded?.text
      .replaceAll('\ufeff', '')
      .replace(/[\u00a0\u202f]/g, ' ')
      .replace(/\r\n?/g, '\n') ?? '';
  assertFewEnough('lines', text.split('\n', BIBLIOGRAPHY_LIMITS.lines + 1).length);
  const read = TEXT_FORMATS.find(([sign]) => text.search(sign) >= 0)?.[1];
  const reading = await (read ? read(text) : readSheet(bytes, decoded?.encoding));
  if (reading.works.length + reading.errors.length === 0)
    throw invalidField('file', texts.unknownFormat);
  return { ...reading, encoding: decoded?.encoding };
}

/** A workbook, or something that the table reader refuses by name. */
async function isBinary(bytes: Buffer): Promise<boolean> {
  const type = await fileTypeFromBuffer(bytes).catch(() => undefined);
  return type?.mime.startsWith('application/') ?? false;
}
