import { Button } from '@mui/material';
import { useIsMutating } from '@tanstack/react-query';
import { StatusChip, StepButton, UPLOAD_KEY, callJson, useText } from 'makhbar/admin';
import type { BaseRecord, EntityModel } from 'makhbar/model';
import type { ReactNode } from 'react';
import { LeaveGuard } from './Unsaved.tsx';
import { useUnsaved } from './autosave.ts';
import { texts } from './texts.ts';

const TONES = { saved: 'success', saving: 'neutral', failed: 'error' } as const;

/** One to a screen of autosaved forms: it also guards the way out. */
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
  const [t, { state }, uploads] = [
    useText(),
    useUnsaved(),
    useIsMutating({ mutationKey: UPLOAD_KEY }),
  ];
  const step = model.workflow?.transitions.find((candidate) => candidate.name === name);
  if (!step) return null;
  if (disabled || state !== 'saved' || uploads > 0)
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
      onSubmit={(values) =>
        callJson('POST', `${model.resource}/${record.id}/${name}`, values).then(onDone)
      }
    />
  );
}
