// A pair has no English half. What the product itself wrote there has English all the same.
import type { Field, Shape, Values } from './entity.ts';
import { fieldsNamed, findField, isText, pairLabel } from './fields.ts';
import type { Label } from './language.ts';
import { latinLanguage } from './site.ts';

type Fields = Pick<Shape, 'fields'>;

/** The hidden `name_en` in which the server keeps the English of the pair `name`. */
export function englishField({ fields }: Fields, { pair, readRight }: Field): Field | undefined {
  if (!pair) return undefined;
  const field = fields.find(({ name }) => name === `${pair}_en`);
  return field?.hidden && isText(field) && field.readRight === readRight ? field : undefined;
}

/** A row's pair, with the English that is kept beside it or that its catalogue gives. */
export function pairValue(shape: Fields, name: string, row: object): Label {
  const textIn = (field?: Field): string | undefined =>
    field && (((row as Values)[field.name] as string | null) ?? undefined);
  const [latin, arabic] = fieldsNamed(shape, name);
  const label = pairLabel(textIn(latin), textIn(arabic));
  const en =
    textIn(latin && englishField(shape, latin)) ??
    latin?.translations?.find(({ fr }) => fr === label.fr)?.en;
  return en ? { ...label, en } : label;
}

/** A catalogue's row as the site stores it: where there is no French, `name_fr` takes `name_en`. */
export function inSiteLanguage<Row extends object>({ fields }: Fields, row: Row): Row {
  const stored = { ...row } as Values;
  for (const { name, pair, fields: columns } of fields) {
    const rows = stored[name];
    if (columns && Array.isArray(rows))
      stored[name] = rows.map((child: Values) => inSiteLanguage({ fields: columns }, child));
    const english = `${pair}_en`;
    if (!pair || !(english in stored)) continue;
    if (latinLanguage() === 'en') stored[`${pair}_fr`] = stored[english];
    if (!findField({ fields }, english)) delete stored[english];
  }
  return stored as Row;
}
