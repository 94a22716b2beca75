import { type EntityModel, type Field, fieldLabel, fill, isOffered } from 'makhbar/model';
import type { ReactNode } from 'react';
import { isClosedReference } from '../fields/rights.ts';
import { useText } from '../i18n/useText.ts';
import { useCan } from '../session/session.ts';
import { texts as common } from '../texts.ts';
import type { Selection } from '../types.ts';
import { BulkButton } from './BulkButton.tsx';
import { texts } from './texts.ts';

/** No schema's field can have this name. */
const CHOSEN = '__field';
const UNFIT = ['richText', 'children', 'file', 'files', 'json', 'object'];

/** Gives one field the same value in every selected record. */
export function BulkEditButton({
  model,
  selection,
}: {
  model: EntityModel;
  selection: Selection;
}): ReactNode {
  const [t, can] = [useText(), useCan()];
  const editable = model.fields.filter(
    (field) =>
      ![field.readOnly, field.hidden, field.immutable, field.when].some(Boolean) &&
      !UNFIT.includes(field.kind) &&
      isOffered(field) &&
      !isClosedReference(field, can) &&
      [field.readRight, field.writeRight].every(
        (right) => !right || can(`${model.resource}.${right}`),
      ),
  );
  const label = fill(texts.field);
  const values = editable.map((field) => ({ value: field.name, label: fieldLabel(field) }));
  const choice: Field = {
    name: CHOSEN,
    kind: 'enum',
    label,
    required: true,
    enumeration: { name: CHOSEN, label, values },
  };
  const inputs = editable.map((field) => ({
    ...field,
    label: fieldLabel(field),
    pair: undefined,
    default: undefined,
    required: field.required && !field.pair,
    help: fill(texts.replacesValue),
    when: { field: CHOSEN, in: [field.name] },
  }));
  return (
    editable.length > 0 && (
      <BulkButton
        {...{ model, selection, action: 'update' }}
        label={t(texts.editField)}
        submitLabel={t(common.save)}
        fields={[choice, ...inputs]}
        narrow
        valuesOf={({ [CHOSEN]: name, ...typed }) => ({ [String(name)]: typed[String(name)] })}
      />
    )
  );
}
