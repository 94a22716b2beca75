import { useQueryClient } from '@tanstack/react-query';
import {
  FormFields,
  Panel,
  callJson,
  detailsOf,
  differences,
  normalised,
  useText,
} from 'makhbar/admin';
import {
  type BaseRecord,
  type EntityModel,
  type Field,
  type Section,
  type Values,
  applies,
  checkRecord,
  fieldsNamed,
} from 'makhbar/model';
import { type ReactNode, useEffect, useRef } from 'react';
import { FormProvider, useForm } from 'react-hook-form';
import { useAutosave } from './autosave.ts';

interface Props {
  model: EntityModel;
  record: BaseRecord;
  sections: Section[];
  /** The resource whose queries each save makes stale. */
  affects: string;
  actions?: ReactNode;
}

/** Saves as one types. A field in error stays on screen with its message, and the others are saved. */
export function AutosavedForm({ model, record, sections, affects, actions }: Props): ReactNode {
  const [t, client] = [useText(), useQueryClient()];
  const saved = useRef<Values>({ ...record });
  const form = useForm<Values>({ defaultValues: { ...record } });
  const fieldsOf = (section: Section): Field[] =>
    section.fields
      .flatMap((name) => fieldsNamed(model, name))
      .filter((field) => !field.readOnly && applies(field, { ...record }));
  const fields = sections.flatMap(fieldsOf);

  const changed = useAutosave(async () => {
    const values = normalised(fields, form.getValues());
    const problems = Object.entries(
      checkRecord({ ...model, fields }, { ...form.getValues(), ...values }, false),
    );
    form.clearErrors();
    for (const [path, problem] of problems) form.setError(path, { message: t(problem) });
    const isSound = (name: string): boolean =>
      !problems.some(([path]) => path.split('.')[0] === name);
    const changes = Object.fromEntries(
      Object.entries(differences(values, saved.current)).filter(([name]) => isSound(name)),
    );
    if (Object.keys(changes).length > 0) {
      await callJson('PUT', `${model.resource}/${record.id}`, changes).catch((error: unknown) => {
        for (const [path, message] of Object.entries(detailsOf(error).errors))
          form.setError(path, { message });
        throw error;
      });
      Object.assign(saved.current, structuredClone(changes));
      await client.invalidateQueries({ queryKey: [affects] });
    }
    if (problems.length > 0) throw new Error('Some fields need correcting.');
  });
  useEffect(
    () => form.subscribe({ formState: { values: true }, callback: onEdit(changed) }),
    [form, changed],
  );

  return (
    <FormProvider {...form}>
      {sections.map(
        (section, index) =>
          fieldsOf(section).length > 0 && (
            <Panel key={index} title={section.label && t(section.label)} actions={actions}>
              <FormFields fields={fieldsOf(section)} />
            </Panel>
          ),
      )}
    </FormProvider>
  );
}

/** The form also announces its errors and focus, which are no reason to save. */
function onEdit(react: () => void): (state: { values: Values }) => void {
  let last: string | undefined;
  return ({ values }) => {
    const now = JSON.stringify(values);
    if (now !== last) react();
    last = now;
  };
}
