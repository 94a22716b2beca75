import type { EntityModel, Field, Transition } from 'makhbar/model';
import type { PlannedAction } from '../forms/Consequences.tsx';
import type { Say } from '../i18n/useText.ts';

interface StepDialog {
  label: string;
  fields: Field[];
  reserve: Field[];
  danger: boolean;
  button: { variant: 'contained' | 'outlined' };
  planned?: PlannedAction;
  question?: string;
}

/** The dialog that confirms a step, for one record or several. */
export function stepDialogOf(
  model: EntityModel,
  step: Transition,
  t: Say,
  records?: PlannedAction['records'],
): StepDialog {
  const fields = model.fields
    .filter(({ name }) => step.sets.includes(name))
    .map((field) => {
      const required = step.requires.includes(field.name);
      const when = step.sets.includes(field.when?.field ?? '') ? field.when : undefined;
      return { ...field, when, required };
    });
  return {
    label: t(step.label),
    fields: fields.filter(({ hidden, required }) => !hidden || required),
    reserve: fields.filter(({ hidden, required }) => hidden && !required),
    danger: step.tone === 'error',
    button: { variant: step.tone === 'success' ? 'contained' : 'outlined' },
    planned: records && { resource: model.resource, action: step.name, records },
    question: step.confirm && t(step.confirm),
  };
}
