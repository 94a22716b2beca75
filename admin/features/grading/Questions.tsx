import { Checkbox, FormControlLabel, FormGroup, Radio, Stack, TextField } from '@mui/material';
import { Ltr, Panel, useText } from 'makhbar/admin';
import { findField, pairValue, ruleTexts } from 'makhbar/model';
import type { ReactNode } from 'react';
import { questionModel } from '../../../model/generated/entities/question.ts';
import type { QUESTION } from '../../../api/features/grading/public.ts';
import { Figure } from './TotalsBar.tsx';
import { texts } from './texts.ts';
import type { Sheet, Work } from './useGrading.ts';

const CHOICE = { fields: findField(questionModel, 'choices')?.fields ?? [] };
const MULTIPLE: typeof QUESTION.multiple = 2;
const MAX_TEXT = 20_000;

interface Props {
  work: Work;
  locked: boolean;
}

export function Questions({
  questions,
  work,
  locked,
}: Props & Pick<Sheet, 'questions'>): ReactNode {
  const t = useText();
  return (
    <Stack spacing={2}>
      {questions.map((question) => {
        const scored = work.totals.questions.find(({ question_id }) => question_id === question.id);
        const share = scored && (
          <Ltr>
            <Figure value={scored.earned} /> / <Figure value={scored.possible} />
          </Ltr>
        );
        return (
          <Panel key={question.id} title={t(question.display)} actions={share}>
            <Answer {...{ question, work, locked }} />
          </Panel>
        );
      })}
    </Stack>
  );
}

function Answer({
  question,
  work: { grading, enter },
  locked,
}: Props & { question: Sheet['questions'][number] }): ReactNode {
  const t = useText();
  const { id, type, choices = [] } = question;
  const { text = '', choices: chosen = [] } = grading.answers[id] ?? {};
  if (choices.length === 0)
    return (
      <FreeText
        label={t(texts.answer)}
        value={text}
        locked={locked}
        onChange={(typed) => enter({ answers: { [id]: { text: typed } } })}
      />
    );
  const isMultiple = type === MULTIPLE;
  const Control = isMultiple ? Checkbox : Radio;
  const isAlone = (index: number): boolean =>
    !isMultiple || (choices[index]?.points === 0 && choices.some(({ points }) => points));
  const pick = (index: number, on: boolean): void => {
    const kept =
      on && isAlone(index) ? [] : chosen.filter((other) => other !== index && !isAlone(other));
    enter({ answers: { [id]: { choices: on ? [...kept, index] : kept } } });
  };
  return (
    <FormGroup row role={isMultiple ? 'group' : 'radiogroup'} aria-label={t(question.display)}>
      {choices.map((choice, index) => (
        <FormControlLabel
          key={index}
          label={t(pairValue(CHOICE, 'label', choice))}
          disabled={locked && !chosen.includes(index)}
          control={
            <Control
              name={`question-${id}`}
              checked={chosen.includes(index)}
              onChange={(_, on) => !locked && pick(index, on)}
            />
          }
        />
      ))}
    </FormGroup>
  );
}

export function FreeText({
  label,
  value,
  locked,
  onChange,
}: {
  label: string;
  value: string;
  locked: boolean;
  onChange(text: string): void;
}): ReactNode {
  const t = useText();
  return (
    <TextField
      multiline
      fullWidth
      required
      minRows={3}
      label={label}
      value={value}
      helperText={value.length >= MAX_TEXT && t(ruleTexts.tooLong, { limit: MAX_TEXT })}
      onChange={(event) => onChange(event.target.value)}
      slotProps={{ htmlInput: { dir: 'auto', readOnly: locked, maxLength: MAX_TEXT } }}
    />
  );
}
