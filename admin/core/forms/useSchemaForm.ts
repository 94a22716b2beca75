import {
  type Field,
  type Shape,
  type Values,
  applies,
  checkChanges,
  normaliseValue,
} from 'makhbar/model';
import { type FormEvent, useEffect, useEffectEvent, useState } from 'react';
import { type FieldErrors, type UseFormReturn, set, useForm } from 'react-hook-form';
import { detailsOf, refusalLinesOf, namedErrorsOf } from '../data/http.ts';
import { useText } from '../i18n/useText.ts';
import { defaultsOf } from '../inputs/FieldInput.tsx';
import { texts } from './texts.ts';

export interface SchemaForm {
  form: UseFormReturn<Values>;
  /** The error message, when it concerns no field on screen. */
  failure?: string;
  submit(event?: FormEvent): Promise<void>;
}

/**
 * A form checked by the schema's own rules. `onSubmit` gets the normalised values of the fields
 * that apply; a refusal that it throws is shown beside the fields that it names.
 * Given the `stored` record, it checks only what the user changes, as the server does.
 */
export function useSchemaForm(
  shape: Shape,
  initial: Values,
  onSubmit: (values: Values) => Promise<unknown>,
  stored?: Values,
): SchemaForm {
  const t = useText();
  const [failure, setFailure] = useState<string>();
  const form = useForm<Values>({
    defaultValues: { ...defaultsOf(shape.fields), ...initial },
    resolver(values) {
      // A field that no longer applies keeps what was typed in it, which the server will clear.
      const cleared = Object.fromEntries(shape.fields.map(({ name }) => [name, null]));
      const problems = Object.entries(
        checkChanges(shape, { ...values, ...cleared, ...normalised(shape.fields, values) }, stored),
      );
      const errors: FieldErrors = {};
      for (const [path, problem] of problems)
        set(errors, path, { type: 'rule', message: t(problem) });
      return problems.length > 0 ? { values: {}, errors } : { values, errors: {} };
    },
  });

  // The server's words are in the former language. Those of the rules can be said again.
  const rephrase = useEffectEvent(async () => {
    if (failure) setFailure((await form.trigger()) ? undefined : t(texts.invalid));
  });
  useEffect(() => void rephrase(), [t]);

  async function send(values: Values): Promise<void> {
    setFailure(undefined);
    try {
      await onSubmit(normalised(shape.fields, values));
    } catch (error) {
      const errors = Object.entries(detailsOf(error).errors);
      const placed = errors.filter(([path]) =>
        shape.fields.some(({ name }) => name === path.split('.')[0]),
      );
      placed.forEach(([path, message], index) =>
        form.setError(path, { message }, { shouldFocus: index === 0 }),
      );
      const { message } = error as Error;
      const isBesideField = placed.some(([, problem]) => problem === message);
      // A duplicate blames every field of its key, even one that the user cannot change.
      const repeated = errors.filter(([, problem]) => isBesideField && problem === message);
      const elsewhere = Object.entries(namedErrorsOf(error))
        .filter(([path]) => ![...placed, ...repeated].some(([other]) => other === path))
        .map(([, named]) => named);
      const summary = isBesideField ? t(texts.seeField) : message;
      const lines = placed.length > 0 ? [summary, ...elsewhere] : refusalLinesOf(error);
      setFailure([...new Set(lines)].join('\n'));
    }
  }

  return {
    form,
    failure,
    submit(event) {
      // React bubbles a dialog's submit event to any form that renders the dialog.
      event?.stopPropagation();
      return form.handleSubmit(send, () => setFailure(t(texts.invalid)))(event);
    },
  };
}

export function normalised(fields: Field[], values: Values): Values {
  return Object.fromEntries(
    fields
      .filter((field) => applies(field, values))
      .map((field) => [field.name, normaliseValue(field, values[field.name])]),
  );
}
