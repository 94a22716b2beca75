import { type Label, type Text, type TextParams, fill } from 'makhbar/model';

const QUOTED_LENGTH = 120;

/** What a parser returns in place of a value. */
export class CellProblem {
  readonly label: Label;

  constructor(text: Text, params: TextParams = {}) {
    const { value } = params;
    this.label = fill(
      text,
      typeof value === 'string' ? { ...params, value: clipped(value) } : params,
    );
  }
}

/** As much of a cell as a message quotes. */
export function clipped(text: string): string {
  return text.length > QUOTED_LENGTH ? `${text.slice(0, QUOTED_LENGTH).toWellFormed()}…` : text;
}
