import {
  type Context,
  type Entity,
  type ListQuery,
  Names,
  holds,
  selectRecords,
  spell,
} from 'makhbar/api';
import {
  type BaseRecord,
  type FieldName,
  type Label,
  type Values,
  fieldLabel,
  findField,
  inLanguage,
} from 'makhbar/model';

/** The fields of some records, as a reader sees them. */
export interface Wording<Row> {
  label(name: FieldName<Row>): string;
  value(record: Row, name: FieldName<Row>): string;
  facts(record: Row, names: FieldName<Row>[]): { label: string; value: string }[];
}

export function say({ language }: Context, label: Label): string {
  return inLanguage(label, language);
}

/** A part that the user has no right to is left out of a report, not refused. */
export async function readable<Row extends BaseRecord>(
  ctx: Context,
  entity: Entity<Row>,
  query: ListQuery,
): Promise<Row[]> {
  return holds(ctx, `${entity.resource}.read`) ? selectRecords(ctx, entity, query) : [];
}

export async function wordingOf<Row extends BaseRecord>(
  ctx: Context,
  entity: Entity<Row>,
  records: Row[],
): Promise<Wording<Row>> {
  const spelling = { entity, language: ctx.language, names: new Names() };
  await spelling.names.learn(
    ctx,
    entity.fields.filter(({ reference }) => reference),
    records,
  );
  const label = (name: string): string => labelOf(ctx, entity, name);
  const value = (record: Row, name: string): string => {
    const field = findField(entity, name);
    const text = field ? spell(field, (record as Values)[name], spelling) : '';
    return field?.kind === 'references' ? text.replaceAll(' | ', '\n') : text;
  };
  return {
    label,
    value,
    facts: (record, names) =>
      names.map((name) => ({ label: label(name), value: value(record, name) })),
  };
}

export function labelOf(ctx: Context, entity: Entity, name: string): string {
  const field = findField(entity, name);
  return field ? say(ctx, fieldLabel(field)) : name;
}
