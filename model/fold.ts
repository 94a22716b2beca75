/**
 * Reduces text to what a search compares: no case, accents, Arabic marks or letter variants.
 * The database's `fold()` gives the same result.
 */
export function fold(text: string): string {
  if (/^[ -~]*$/.test(text)) return text.toLowerCase();
  return text
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]|[\u064b-\u065f]|\u0670|\u0640|[\u200b-\u200f]|\u061c/g, '')
    .toLowerCase()
    .replace(/[ىةٱکی’‘ʼ–—œæ]/g, (letter) => VARIANTS[letter] ?? letter)
    .replace(/[٠-٩۰-۹]/g, latinDigits);
}

/** Rewrites Arabic-Indic and Persian digits as 0 to 9. */
export function latinDigits(text: string): string {
  return text.replace(/[٠-٩۰-۹]/g, (digit) => String(digit.charCodeAt(0) % 16));
}

/** Text copied from an Arabic page or document brings invisible marks of direction with it. */
export function withoutDirectionMarks(text: string): string {
  return text.replace(/[\u061c\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069\ufeff]/g, '');
}

const VARIANTS: Record<string, string> = {
  ى: 'ي',
  ة: 'ه',
  ٱ: 'ا',
  ک: 'ك',
  ی: 'ي',
  '’': "'",
  '‘': "'",
  ʼ: "'",
  '–': '-',
  '—': '-',
  œ: 'oe',
  æ: 'ae',
};
