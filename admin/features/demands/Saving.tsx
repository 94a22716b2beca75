import { Button } from '@mui/material';
import { StatusChip, StepButton, takeStep, useIsUploading, useText } from 'makhbar/admin';
import type { BaseRecord, EntityModel } from 'makhbar/model';
import type { ReactNode } from 'react';
import { LeaveGuard } from './Unsaved.tsx';
import { useUnsaved } from './autosave.ts';
import { texts } from './texts.ts';

const TONES = { saved: 'success', saving: 'neutral', failed: 'error' } as const;

/** Whether the forms on screen are saved. It also asks before leaving, so a screen needs exactly one. */
export function SaveStatus(): ReactNode {
  const [t, { state }] = [useText(), useUnsaved()];
  return (
    <span role="status">
      <StatusChip label={t(texts[state])} tone={TONES[state]} />
      <LeaveGuard />
    </span>
  );
}

interface Props {
  model: EntityModel;
  record: BaseRecord;
  name: string;
  disabled?: boolean;
  onDone?(): unknown;
}

/** A step that locks the record, and so waits until everything typed is saved. */
export function StepOnceSaved({ model, record, name, disabled, onDone }: Props): ReactNode {
  const [t, { state }, isUploading] = [useText(), useUnsaved(), useIsUploading()];
  const step = model.workflow?.transitions.find((candidate) => candidate.name === name);
  if (!step) return null;
  if (disabled || state !== 'saved' || isUploading)
    return (
      <Button variant="contained" disabled>
        {t(step.label)}
      </Button>
    );
  return (
    <StepButton
      model={model}
      step={step}
      subject={t(record.display)}
      records={[record]}
      onSubmit={(values) => takeStep(model, record, step, values).then(onDone)}
    />
  );
}
