import {
  type AnyRecord,
  type Field,
  type Problems,
  type Values,
  fieldsNamed,
  fill,
  isEmpty,
} from 'makhbar/model';
import type { Cell, TableRow } from '../documents/table.ts';
import type { Entity } from '../entity.ts';
import { readInput } from '../records/input.ts';
import { texts as coreTexts } from '../texts.ts';
import type { Context } from '../types.ts';
import { findUnstorable } from '../validation.ts';
import { CellProblem } from './cellProblem.ts';
import { Finder } from './finder.ts';
import { type Header, keyOf } from './header.ts';
import { type Reading, parseCell } from './parseCell.ts';
import type { Habits } from './survey.ts';
import { texts } from './texts.ts';

/** A row on its way in. Empty cells have no part in it. */
export interface Draft {
  source: TableRow;
  cells: Record<string, Cell>;
  /** Normalised and of the right types. */
  values: Values;
  problems: Problems;
  /** The number and date of creation that an export gave it. */
  marks: { id?: unknown; created_at?: unknown };
  /** The record that it turned out to be. */
  before?: AnyRecord;
}

/** The key of a problem that belongs to no one column. */
export const WHOLE_ROW = '';

const ARABIC = /\p{sc=Arabic}/u;

/** Turns rows into drafts. It remembers the records that it has looked up. */
export function draftReader(
  ctx: Context,
  entity: Entity,
  layout: { header: Header; habits: Habits[]; isCsv: boolean },
): (row: TableRow) => Promise<Draft> {
  const { columns } = layout.header;
  const finders = new Map<string, Finder>();
  const sources = columns.flatMap(({ heading, field: name }, index) => {
    if (name === null) return [];
    const reading: Reading = {
      ...layout.habits[index],
      entity,
      find(target, text) {
        const finder = finders.get(target) ?? new Finder(ctx, ctx.app.registry.entity(target));
        finders.set(target, finder);
        return finder.find(text, keyOf(heading) === keyOf(name));
      },
    };
    // Beside a column for one language, the column for the pair is for the other.
    const fields = fieldsNamed(entity, name).filter(
      (half) => half.name === name || !columns.some(({ field }) => field === half.name),
    );
    return [{ index, fields, reading }];
  });

  return async (source) => {
    const cells: Draft['cells'] = {};
    const parsed: Values = {};
    const problems: Problems = {};
    for (const { index, fields, reading } of sources) {
      const cell = source.cells[index] ?? '';
      const field = cell === '' ? undefined : halfFor(fields, cell);
      if (!field) continue;
      cells[field.name] = cell;
      const value =
        findUnstorable(cell) === undefined
          ? await parseCell(field, cell, reading)
          : new CellProblem(coreTexts.unstorable);
      if (value instanceof CellProblem) problems[field.name] = value.label;
      else if (!isEmpty(value)) parsed[field.name] = value;
    }
    const { id, created_at, ...input } = parsed;
    const read = readInput(entity, input, () => true);
    for (const path of Object.keys(read.problems)) delete read.values[fieldOf(path)];
    delete problems.id;
    delete problems.created_at;
    const isShifted =
      layout.isCsv && source.cells.slice(columns.length).some((cell) => cell !== '');
    return {
      source,
      cells,
      values: read.values,
      problems: isShifted
        ? { [WHOLE_ROW]: fill(texts.extraCells) }
        : { ...read.problems, ...problems },
      marks: { id, created_at },
    };
  };
}

/** `members.2.name` is a problem of the field `members`. */
export function fieldOf(path: string): string {
  return path.split('.')[0] ?? path;
}

export function isSound({ problems }: Draft): boolean {
  return Object.keys(problems).length === 0;
}

/** A column that names no language sends each cell to the half that is in its script. */
function halfFor([first, arabic]: Field[], cell: Cell): Field | undefined {
  return arabic && ARABIC.test(String(cell)) ? arabic : first;
}
