// How people type numbers and dates, and how a stored value is given back to them.
import {
  type Field,
  type Language,
  formatDate,
  formatInstant,
  fromWallClock,
  inThousands,
  isDate,
  latinDigits,
  moneyUnit,
  parseDecimal,
  parseMoney,
  withoutDirectionMarks,
} from 'makhbar/model';

/** Unreadable text is kept behind this mark, so that validation reports it and a draft gives it back. */
const UNREADABLE = '\ufffd';

export function readTyped(field: Field, typed: string, language?: Language): unknown {
  const text = latinDigits(withoutDirectionMarks(typed)).trim();
  const unreadable = UNREADABLE + typed;
  if (text === '') return null;
  const pasted = field.kind === 'money' && withoutUnit(text, language);
  if (pasted) return readTyped({ ...field, thousands: pasted.thousands }, pasted.amount, language);
  if (isAmbiguous(field, text, language)) return unreadable;
  // English writes 1,250 for a thousand and more.
  const number =
    language === 'en' && /^-?[1-9]\d{0,2},\d{3}$/.test(text) ? text.replace(',', '') : text;
  if (field.kind === 'money') return parseMoney(number, field.thousands) ?? unreadable;
  if (field.kind === 'date') return readDate(text) ?? unreadable;
  if (field.kind === 'instant') return readInstant(text) ?? unreadable;
  const decimal = parseDecimal(field.maximum === 100 ? number.replace(/\s*[%٪]$/, '') : number);
  return decimal === undefined ? unreadable : Number(decimal);
}

/** Outside English, the point of "1.200" may group thousands. A decimal field takes it as its mark. */
export function isAmbiguous({ kind }: Field, typed: string, language?: Language): boolean {
  return (
    language !== 'en' &&
    (kind === 'money' || kind === 'integer') &&
    /^-?[1-9]\d{0,2}\.\d{3}$/.test(latinDigits(typed).trim())
  );
}

export function writeTyped(field: Field, value: unknown, language?: Language): string {
  if (value == null) return '';
  const text = String(value);
  if (isUnreadable(value)) return text.slice(UNREADABLE.length);
  if (field.kind === 'date') return formatDate(text);
  if (field.kind === 'instant') return formatInstant(text);
  return (field.thousands ? inThousands(text) : text).replace('.', language === 'en' ? '.' : ',');
}

export function isUnreadable(value: unknown): boolean {
  return typeof value === 'string' && value.startsWith(UNREADABLE);
}

/** An amount copied from a page or a letter ends with its unit, which may not be the field's. */
function withoutUnit(
  text: string,
  language: Language = 'fr',
): { amount: string; thousands: boolean } | undefined {
  const plain = (words: string): string => words.replace(/\s/g, ' ').toLowerCase();
  for (const thousands of [true, false]) {
    const unit = plain(moneyUnit(language, thousands));
    if (text.length > unit.length && plain(text).endsWith(unit))
      return { amount: text.slice(0, -unit.length), thousands };
  }
  return undefined;
}

function readDate(text: string): string | undefined {
  const [, day = '', month = '', year] =
    /^(\d\d?)[/. -](\d\d?)[/. -](\d{4})$/.exec(text) ?? /^(\d\d)(\d\d)(\d{4})$/.exec(text) ?? [];
  const date = year ? `${year}-${month.padStart(2, '0')}-${day.padStart(2, '0')}` : text;
  return isDate(date) ? date : undefined;
}

function readInstant(text: string): string | undefined {
  const [, day = '', hours = '', minutes = '00'] =
    /^(.+?)[ T]+([01]?\d|2[0-3])(?: ?h$| ?[:h] ?([0-5]\d)$)/i.exec(text) ?? [];
  const date = readDate(day);
  return date && fromWallClock(`${date}T${hours.padStart(2, '0')}:${minutes}`);
}
