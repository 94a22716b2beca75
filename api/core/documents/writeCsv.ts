import { formatDate, formatInstant } from 'makhbar/model';
import type { Sheet, SheetColumn, SheetValue } from './table.ts';

const BYTE_ORDER_MARK = '\ufeff';
const CHUNK_LENGTH = 64 * 1024;
const LOOKS_LIKE_FORMULA = /^'*[=+@\t\r-]/;

/** Spreadsheets set to French or Arabic expect semicolons and decimal commas. */
export async function* csvChunks({ language, columns, rows }: Sheet): AsyncIterable<string> {
  const [delimiter, decimalMark] = language === 'en' ? [',', '.'] : [';', ','];
  const line = (cells: string[]): string => `${cells.join(delimiter)}\r\n`;
  let chunk = BYTE_ORDER_MARK + line(columns.map(({ title }) => asText(title)));
  for await (const row of rows) {
    chunk += line(columns.map(({ type }, index) => spell(row[index], type, decimalMark)));
    if (chunk.length < CHUNK_LENGTH) continue;
    yield chunk;
    chunk = '';
  }
  yield chunk;
}

function spell(value: SheetValue, type: SheetColumn['type'], decimalMark: string): string {
  const text = String(value ?? '');
  if (text === '') return '';
  if (type === 'date') return formatDate(text);
  if (type === 'instant') return formatInstant(text);
  return !type || type === 'text' ? asText(text) : text.replace('.', decimalMark);
}

function asText(text: string): string {
  const guarded = LOOKS_LIKE_FORMULA.test(text) ? `'${text}` : text;
  return /[",;|\t\r\n]/.test(guarded) ? `"${guarded.replaceAll('"', '""')}"` : guarded;
}
