import { posix } from 'node:path';
import { TABLE_LIMITS } from './tableLimits.ts';
import { badFile, cellTooLarge, texts, unpackedTooLarge } from './texts.ts';
import type { WorkbookParts, XmlVisitor } from './workbookParts.ts';

/** What the cells of a sheet refer to. */
export interface Workbook {
  sheets: { name: string; path: string }[];
  sharedTexts: string[];
  /** The number format of each cell style, without what only decorates it. */
  formats: string[];
  /** The instant of day 0. */
  epoch: number;
}

const WORKBOOK = 'xl/workbook.xml';
const SHARED_TEXTS = 'xl/sharedStrings.xml';
const BUILT_IN_DATES = ['14', '15', '16', '17', '22'];
/** Quoted text, a colour or a locale, an escaped letter, and the padding of `_D_A` or `* `. */
const DECORATION = /"[^"]*"|\[[^\]]*\]|[\\_*].|\s/g;
const MAX_FORMAT = 255;

export async function readWorkbook(parts: WorkbookParts): Promise<Workbook> {
  if (parts.sizeOf(WORKBOOK) === 0) throw badFile(texts.notATable);
  if (parts.sizeOf(SHARED_TEXTS) > TABLE_LIMITS.sharedTextBytes)
    throw unpackedTooLarge(TABLE_LIMITS.sharedTextBytes);
  const paths = new Map<string | undefined, string>();
  await parts.visit('xl/_rels/workbook.xml.rels', {
    open: (_, { Id, Target = '' }) => paths.set(Id, posix.resolve('/xl', Target).slice(1)),
  });
  const sheets: Workbook['sheets'] = [];
  let epoch = Date.UTC(1899, 11, 30);
  await parts.visit(WORKBOOK, {
    open(tag, { name = '', state = 'visible', date1904, 'r:id': id }) {
      if (tag === 'sheet' && state === 'visible') sheets.push({ name, path: paths.get(id) ?? '' });
      if (date1904 === '1' || date1904 === 'true') epoch = Date.UTC(1904, 0, 1);
    },
  });
  return {
    sheets,
    epoch,
    sharedTexts: await readSharedTexts(parts),
    formats: await readFormats(parts),
  };
}

/** Gathers the content of `<v>` and `<t>` tags, without phonetic guides. */
export function textGatherer(): Required<XmlVisitor> & { take(): string } {
  let gathered = '';
  let isContent = false;
  let isGuide = false;
  return {
    open(tag) {
      if (tag === 'rPh') isGuide = true;
      isContent = !isGuide && (tag === 't' || tag === 'v');
    },
    text(text) {
      if (isContent) gathered += text;
      if (gathered.length > TABLE_LIMITS.rowBytes) throw cellTooLarge();
    },
    close(tag) {
      if (tag === 'rPh') isGuide = false;
      isContent = false;
    },
    take() {
      const text = gathered.replace(/_x([\dA-F]{4})_/g, (_, code: string) =>
        String.fromCharCode(parseInt(code, 16)),
      );
      gathered = '';
      return text.trim();
    },
  };
}

/** `C7` is in column 2. */
export function columnOf(address: string): number {
  let column = 0;
  for (let at = 0; address.charAt(at) >= 'A'; at++)
    column = column * 26 + parseInt(address.charAt(at), 36) - 9;
  return column - 1;
}

async function readSharedTexts(parts: WorkbookParts): Promise<string[]> {
  const shared: string[] = [];
  const gatherer = textGatherer();
  await parts.visit(SHARED_TEXTS, {
    ...gatherer,
    close(tag) {
      gatherer.close(tag);
      if (tag === 'si') shared.push(gatherer.take());
    },
  });
  return shared;
}

async function readFormats(parts: WorkbookParts): Promise<string[]> {
  const codes = new Map(BUILT_IN_DATES.map((id) => [id, 'dd/mm/yyyy']));
  const formats: string[] = [];
  let inCellStyles = false;
  await parts.visit('xl/styles.xml', {
    open(tag, { numFmtId = '', formatCode = '' }) {
      if (tag === 'numFmt')
        codes.set(numFmtId, formatCode.slice(0, MAX_FORMAT).replace(DECORATION, ''));
      if (tag === 'cellXfs') inCellStyles = true;
      if (tag === 'xf' && inCellStyles) formats.push(codes.get(numFmtId) ?? '');
    },
    close(tag) {
      if (tag === 'cellXfs') inCellStyles = false;
    },
  });
  return formats;
}
