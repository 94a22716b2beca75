import { Stack, Typography } from '@mui/material';
import { FieldEditor, FieldInput, narrowed, useText } from 'makhbar/admin';
import { type Field, countWords, findField, isEmpty, pairLabel } from 'makhbar/model';
import type { ReactNode } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import {
  type CallQuestionRecord,
  callQuestionModel,
} from '../../../model/generated/entities/call_question.ts';
import type { DemandRecord } from '../../../model/generated/entities/demand.ts';
import { texts } from './texts.ts';
import { useCallParts } from './useCallParts.ts';

type Answer = DemandRecord['answers'][number];

export function ProgrammeInput({ field }: { field: Field }): ReactNode {
  const campaign_id: number = useWatch({ name: 'campaign_id' });
  return (
    <FieldInput field={{ ...narrowed(field, { campaign_id, has_axes: false }), needed: true }} />
  );
}

/** One input for each of the call's questions. An answer has a row only while it says something. */
export function AnswersInput({ field }: { field: Field }): ReactNode {
  const t = useText();
  const { getValues, setValue, getFieldState, formState } = useFormContext();
  const answers: Answer[] = useWatch({ name: field.name }) ?? [];
  const questions = useCallParts(callQuestionModel, getValues('campaign_id'));
  function answer({ id, kind }: CallQuestionRecord, value: unknown): void {
    // Read anew, since an upload ends after other answers were typed.
    const others = (getValues(field.name) as Answer[]).filter((row) => row.question_id !== id);
    const own = { question_id: id, text: null, choice: null, document: null, [kind]: value };
    const rows = isEmpty(value) ? others : [...others, own];
    setValue(
      field.name,
      rows.toSorted((a, b) => a.question_id - b.question_id),
    );
  }
  return (
    <Stack spacing={2.5}>
      {questions?.map((question) => {
        const { id, kind, display, is_required, max_words: limit } = question;
        const column = columnFor(question, field);
        const index = answers.findIndex((row) => row.question_id === id);
        const value = answers[index]?.[kind] ?? null;
        const { error } = getFieldState(`${field.name}.${index}.${kind}`, formState);
        const count = countWords(column, String(value ?? ''));
        return (
          <Stack key={id} spacing={1} role="group" aria-label={t(display)} data-field={id}>
            <Typography sx={{ fontWeight: 600 }}>
              <bdi>{t(display)}</bdi>
            </Typography>
            <FieldEditor
              field={column}
              label={t(column.label)}
              value={value}
              onChange={(next) => answer(question, next)}
              required={is_required}
              error={Boolean(error) || count > (limit ?? Infinity)}
              helperText={error?.message ?? (limit ? t(texts.words, { count, limit }) : undefined)}
            />
          </Stack>
        );
      })}
    </Stack>
  );
}

function columnFor({ kind, choices }: CallQuestionRecord, { fields = [] }: Field): Field {
  const column = findField({ fields }, kind) as Field;
  if (kind !== 'choice') return column;
  const values = choices.map(({ label_fr, label_ar }, value) => ({
    value,
    label: pairLabel(label_fr, label_ar),
  }));
  return { ...column, kind: 'enum', enumeration: { name: kind, label: column.label, values } };
}
