import { Alert } from '@mui/material';
import { type AnyRecord, type EntityModel, type Field, fieldLabel } from 'makhbar/model';
import type { ReactNode } from 'react';
import { FieldValue } from '../fields/FieldValue.tsx';
import { useText } from '../i18n/useText.ts';
import { texts } from './texts.ts';
import { differences } from './useDraft.ts';

/** What someone else saved while the form was open. */
export function Conflict({
  model,
  newer,
  record,
}: {
  model: EntityModel;
  newer: AnyRecord;
  record: AnyRecord;
}): ReactNode {
  const t = useText();
  const changed = differences(newer, record);
  const fields: Field[] = model.fields.filter(({ name, hidden }) => name in changed && !hidden);
  return (
    <Alert severity="warning" sx={{ maxHeight: 200, overflow: 'auto' }}>
      {t(texts.conflict)}
      {fields.map((field) => (
        <div key={field.name}>
          <b>{t(fieldLabel(field))}</b> <FieldValue field={field} value={newer[field.name]} />
        </div>
      ))}
    </Alert>
  );
}
