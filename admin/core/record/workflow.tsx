import { Card, Step, StepLabel, Stepper, Typography, useMediaQuery } from '@mui/material';
import {
  type AnyRecord,
  type BaseRecord,
  type EntityModel,
  type Transition,
  type Values,
  enumLabel,
  findField,
} from 'makhbar/model';
import type { ReactNode } from 'react';
import { callJson } from '../data/api.ts';
import type { PlannedAction } from '../forms/Consequences.tsx';
import { DialogButton } from '../forms/DialogButton.tsx';
import { useText } from '../i18n/useText.ts';
import { texts as common } from '../texts.ts';
import type { Screen } from '../types.ts';
import { texts } from './texts.ts';

/** A button for each step that the user may take now. */
export function WorkflowButtons({
  model,
  record,
  buttons,
}: {
  model: EntityModel;
  record: BaseRecord;
  buttons?: Screen<AnyRecord>['buttons'];
}): ReactNode {
  const t = useText();
  const steps = model.workflow?.transitions.filter(({ name }) => record.allowed?.includes(name));
  return steps?.map((step) => {
    const Own = buttons?.[step.name];
    if (Own !== undefined) return Own && <Own key={step.name} record={record as AnyRecord} />;
    const send = (values: Values): Promise<unknown> =>
      callJson('POST', `${model.resource}/${record.id}/${step.name}`, values);
    return (
      <StepButton
        key={step.name}
        model={model}
        step={step}
        subject={t(record.display)}
        records={[record]}
        onSubmit={send}
      />
    );
  });
}

interface StepButtonProps {
  model: EntityModel;
  step: Transition;
  subject: string;
  /** With them, the dialog says what the step will do to each, and what blocks it. */
  records?: PlannedAction['records'];
  onSubmit(values: Values): Promise<unknown>;
}

export function StepButton({
  model,
  step,
  subject,
  records,
  onSubmit,
}: StepButtonProps): ReactNode {
  const t = useText();
  const fields = model.fields
    .filter(({ name }) => step.sets.includes(name))
    .map((field) => ({
      ...field,
      when: step.sets.includes(field.when?.field ?? '') ? field.when : undefined,
      required: step.requires.includes(field.name),
    }));
  return (
    <DialogButton
      label={t(step.label)}
      fields={fields}
      danger={step.tone === 'error'}
      button={{ variant: step.tone === 'success' ? 'contained' : 'outlined' }}
      success={common.done}
      planned={records && { resource: model.resource, action: step.name, records }}
      onSubmit={onSubmit}
    >
      <Typography sx={{ fontWeight: 600 }}>
        <bdi>{subject}</bdi>
      </Typography>
      {step.confirm && <Typography>{t(step.confirm)}</Typography>}
    </DialogButton>
  );
}

/** Where a record stands on its usual path. Off that path, its status chip says enough. */
export function WorkflowStepper({
  model,
  record,
}: {
  model: EntityModel;
  record: BaseRecord;
}): ReactNode {
  const t = useText();
  const isNarrow = useMediaQuery((theme) => theme.breakpoints.down('sm'));
  const { field = '', steps = [], transitions = [] } = model.workflow ?? {};
  const states = findField(model, field)?.enumeration;
  const at = steps.findIndex((state) => state === (record as AnyRecord)[field]);
  if (!states || at < 0 || steps.length < 3) return null;
  // A state that does not lead to the next is a detour, which the record may never have taken.
  const isDetour = (index: number): boolean =>
    index < steps.length - 1 &&
    !transitions.some(
      ({ from, to }) => to === steps[index + 1] && from.some((state) => state === steps[index]),
    );
  return (
    <Card sx={{ p: 2 }}>
      <Stepper
        activeStep={at === steps.length - 1 ? steps.length : at}
        alternativeLabel
        // A phone has room for the marks alone; the state is named beside the title.
        sx={{
          '& .MuiStepLabel-labelContainer': isNarrow
            ? {
                position: 'absolute',
                width: '1px',
                height: '1px',
                overflow: 'hidden',
                clipPath: 'inset(50%)',
              }
            : {},
        }}
        aria-label={t(texts.progress)}
      >
        {steps.map((state, index) => (
          <Step key={String(state)} completed={isDetour(index) ? false : undefined}>
            <StepLabel
              optional={
                isDetour(index) && <Typography variant="caption">{t(texts.ifNeeded)}</Typography>
              }
            >
              {t(enumLabel(states, state))}
            </StepLabel>
          </Step>
        ))}
      </Stepper>
    </Card>
  );
}
