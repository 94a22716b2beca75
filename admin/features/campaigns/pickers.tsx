import { FieldInput, narrowed } from 'makhbar/admin';
import type { Field, Values } from 'makhbar/model';
import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';

export function QuestionnaireInput({ field }: { field: Field }): ReactNode {
  return <FieldInput field={useMatching(field, ['agency_id', 'type'])} />;
}

export function ReportCampaignInput({ field }: { field: Field }): ReactNode {
  return <FieldInput field={useMatching(field, ['agency_id'])} />;
}

/** Offers only the records that share these values with the form, since the server refuses the others. */
function useMatching(field: Field, names: string[]): Field {
  const values: unknown[] = useWatch({ name: names });
  const shared: Values = Object.fromEntries(
    names.map((name, at) => [name, values[at]]).filter(([, value]) => value != null),
  );
  return narrowed(field, { ...field.reference?.filter, ...shared });
}
