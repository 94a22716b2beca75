import {
  type Grouping,
  LOCALES,
  type Label,
  type Language,
  type Scalar,
  enumLabel,
  fill,
  formatDate,
  formatInstant,
  formatMoney,
  formatNumber,
  isDate,
  mapLanguages,
  translate,
} from 'makhbar/model';
import { readableNames } from '../records/hits.ts';
import type { Context } from '../types.ts';
import { texts } from './texts.ts';

/** The name of each group. A record that the user may not read keeps its name to itself. */
export async function labelsOf(
  ctx: Context,
  grouping: Grouping,
  keys: (Scalar | null)[],
): Promise<Label[]> {
  const { reference, enumeration } = grouping.field;
  const names =
    reference && (await readableNames(ctx, ctx.app.registry.entity(reference.entity), keys));
  return keys.map((key) => {
    if (key === null) return fill(texts.notGiven);
    if (names) return names.get(key) ?? fill(texts.restricted);
    if (enumeration) return enumLabel(enumeration, key);
    return mapLanguages((language) => inWords(grouping, key, language));
  });
}

function inWords({ field, period }: Grouping, key: Scalar, language: Language): string {
  const text = String(key);
  if (period === 'year') return text;
  if (period === 'month') {
    const options = { month: 'short', year: 'numeric', timeZone: 'UTC' } as const;
    return new Date(`${text}-01`).toLocaleDateString(LOCALES[language], options);
  }
  if (field.kind === 'boolean') return translate(key ? texts.yes : texts.no, language);
  if (field.kind === 'instant' && !isDate(text)) return formatInstant(text);
  if (field.kind === 'date' || field.kind === 'instant') return formatDate(text);
  if (field.kind === 'money') return formatMoney(text, language, field.thousands);
  return field.kind === 'decimal' ? formatNumber(text, language) : text;
}
