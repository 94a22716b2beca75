import {
  type Field,
  type Label,
  type Values,
  isValues,
  mapLanguages,
  pairLanguage,
} from 'makhbar/model';

/** Gives each pair, those of child lists too, the English that a catalogue's rows have for it. */
export function addTranslations(fields: Field[], rows: Values[]): void {
  for (const field of fields) {
    if (field.fields)
      addTranslations(field.fields, rows.flatMap((row) => row[field.name]).filter(isValues));
    if (!field.pair || pairLanguage(field) !== 'fr') continue;
    const texts = new Map<string, Required<Label>>();
    for (const row of rows) {
      const text = mapLanguages((language) => String(row[`${field.pair}_${language}`] ?? ''));
      if (text.fr && text.en) texts.set(text.fr, text);
    }
    if (texts.size > 0) field.translations = [...texts.values()];
  }
}
