import type { ButtonProps } from '@mui/material';
import { DialogButton, callJson, useText } from 'makhbar/admin';
import {
  type Field,
  type FieldName,
  type Text,
  type Values,
  fill,
  findField,
  today,
} from 'makhbar/model';
import type { ReactNode } from 'react';
import {
  type BudgetEntryRecord,
  budgetEntryModel,
} from '../../../model/generated/entities/budget_entry.ts';
import { texts } from './texts.ts';

interface Props {
  label: Text;
  /** What the entry is about, after the dialog's title. */
  about: string | number;
  /** Sent without being asked. */
  fixed: Partial<BudgetEntryRecord>;
  /** Asked before the date, the number and the documents. */
  fields: Field[];
  initial?: Values;
  button?: ButtonProps;
  children?: ReactNode;
}

/** Posts one entry. */
export function EntryButton({
  label,
  about,
  fixed,
  fields,
  initial,
  button,
  children,
}: Props): ReactNode {
  const t = useText();
  return (
    <DialogButton
      label={t(label)}
      title={`${t(label)} · ${about}`}
      button={button}
      fields={[
        ...fields,
        entryField('date'),
        entryField('number', { help: fill(texts.numberHelp) }),
        entryField('documents'),
      ]}
      initial={{ date: today(), ...initial }}
      submitLabel={t(texts.post)}
      success={texts.posted}
      onSubmit={(values) => callJson('POST', budgetEntryModel.resource, { ...values, ...fixed })}
    >
      {children}
    </DialogButton>
  );
}

/** A field of the schema, for a dialog whose kind of entry is already known. */
export function entryField(
  name: FieldName<BudgetEntryRecord>,
  changes: Partial<Field> = {},
): Field {
  return { ...(findField(budgetEntryModel, name) as Field), when: undefined, ...changes };
}

/** Offers a few known values instead of every one. */
export function entryChoice(
  name: FieldName<BudgetEntryRecord>,
  values: NonNullable<Field['enumeration']>['values'],
): Field {
  const { label } = entryField(name);
  return { name, label, kind: 'enum', required: true, enumeration: { name, label, values } };
}
