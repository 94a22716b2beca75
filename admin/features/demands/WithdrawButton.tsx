import { StepButton, takeStep, useText } from 'makhbar/admin';
import { fill } from 'makhbar/model';
import type { ReactNode } from 'react';
import { type DemandRecord, demandModel } from '../../../model/generated/entities/demand.ts';
import { FIRST_ROUND } from './states.ts';
import { texts } from './texts.ts';

/** During an appeal, this step withdraws the appeal and leaves the first decision. */
export function WithdrawButton({ record }: { record: DemandRecord }): ReactNode {
  const t = useText();
  const step = demandModel.workflow?.transitions.find(({ name }) => name === 'withdraw');
  if (!step) return null;
  return (
    <StepButton
      model={demandModel}
      step={record.round === FIRST_ROUND ? step : { ...step, label: fill(texts.withdrawAppeal) }}
      subject={t(record.display)}
      records={[record]}
      onSubmit={(values) => takeStep(demandModel, record, step, values)}
    />
  );
}
