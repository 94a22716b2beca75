import { FieldInput, defineScreen, narrowed } from 'makhbar/admin';
import type { Field } from 'makhbar/model';
import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { callProgrammeModel } from '../../../model/generated/entities/call_programme.ts';

export default defineScreen(callProgrammeModel, { inputs: { parent_id: ParentInput } });

function ParentInput({ field }: { field: Field }): ReactNode {
  const campaign_id: unknown = useWatch({ name: 'campaign_id' });
  return <FieldInput field={narrowed(field, { campaign_id, parent_id: null })} />;
}
