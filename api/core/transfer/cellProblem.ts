import { type Label, type Text, type TextParams, fill } from 'makhbar/model';

/** What a parser returns in place of a value. */
export class CellProblem {
  readonly label: Label;

  constructor(text: Text, params?: TextParams) {
    this.label = fill(text, params);
  }
}
