import type { Label, Values } from 'makhbar/model';

/** Something about a row that only the user can settle. */
export interface Question {
  /** Names it in the request's `answers`. */
  key: string;
  message: Label;
  choices: Choice[];
  answer?: string;
  /** What stands for an answer until there is one. Without either, the row is refused. */
  proposal?: string;
}

export interface Choice {
  value: string;
  label: Label;
  /** The record that it stands for. */
  id?: number;
}

/** The key that answers every question that has no answer of its own. */
const ALL_OTHERS = '*';

/** An answer that is not among the choices is none: the records may have changed since it was given. */
export function answerTo({ key, choices }: Question, answers: Values = {}): string | undefined {
  const given = String(answers[key] ?? answers[ALL_OTHERS]);
  return choices.find(({ value }) => value === given)?.value;
}
