import { type Fact, RecordValue, type Say } from 'makhbar/admin';
import {
  type AnyRecord,
  type EntityModel,
  type Label,
  fieldsNamed,
  isEmpty,
  joinLabels,
} from 'makhbar/model';

const WIDE = ['richText', 'keywords', 'children'];

/**
 * The named fields that hold something. A private one never reaches a viewer who may not read it.
 * `names` gives the words for references, which the server has already looked up.
 */
export function factsOf(
  t: Say,
  model: EntityModel,
  record: object,
  fields: string[],
  names: Record<string, (Label | null)[]> = {},
): Fact[] {
  const values = record as AnyRecord;
  return fields.flatMap((name) => {
    const field = fieldsNamed(model, name).find((half) => !isEmpty(values[half.name]));
    if (!field) return [];
    const words = names[name]?.filter((label) => label !== null);
    const value = words ? (
      <bdi>{t(joinLabels(words))}</bdi>
    ) : (
      <RecordValue model={model} record={values} name={name} />
    );
    return { label: t(field.label), value, wide: WIDE.includes(field.kind) };
  });
}
