import { type Label, fill } from 'makhbar/model';
import type { Cell } from './table.ts';
import { texts } from './texts.ts';

/** What a cell reads as when its formula was saved without a result. */
export const NOT_CALCULATED = '#NOT_CALCULATED';

/** `#N/A`, `#DIV/0!`, `#NOM?`, LibreOffice's `Err:502`, or a column too narrow for its number. */
const SPREADSHEET_ERROR = /^(#N\/[AD]|#[A-ZÉ/0]{3,12}[!?]|Err ?:\d{3}|#{4,255})$/;

/** Why a cell holds no value although it is not empty. A CSV keeps such errors as text. */
export function cellFault(cell: Cell): Label | undefined {
  if (cell === NOT_CALCULATED) return fill(texts.notCalculated);
  return SPREADSHEET_ERROR.test(String(cell)) ? fill(texts.cellError, { value: cell }) : undefined;
}
