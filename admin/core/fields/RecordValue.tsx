import { type AnyRecord, type EntityModel, fieldsNamed, pairValue, valueAt } from 'makhbar/model';
import type { ReactNode } from 'react';
import { useLanguage } from '../i18n/useText.ts';
import type { Screen } from '../types.ts';
import { FieldValue } from './FieldValue.tsx';

interface Props {
  model: EntityModel;
  record: AnyRecord;
  name: string;
  screen?: Screen<AnyRecord>;
}

/** A record's field; for a pair, its text in the user's language, or else the half that is filled. */
export function RecordValue({ model, record, name, screen }: Props): ReactNode {
  const language = useLanguage();
  const Own = screen?.fields?.[name];
  if (Own) return <Own record={record} />;
  const halves = fieldsNamed(model, name);
  if (language === 'ar') halves.reverse();
  const field = halves.find((half) => record[half.name] != null) ?? halves[0];
  const english = language === 'en' && halves.length > 1 && pairValue(model, name, record).en;
  return field && <FieldValue field={field} value={english || valueAt(record, field.name)} />;
}
