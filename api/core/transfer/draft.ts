import {
  type AnyRecord,
  type Field,
  type Problems,
  type Values,
  fieldsNamed,
  fill,
  isEmpty,
} from 'makhbar/model';
import { cellFault } from '../documents/cellFault.ts';
import type { Cell, TableRow } from '../documents/table.ts';
import type { Entity } from '../entity.ts';
import { readInput } from '../records/input.ts';
import { texts as coreTexts } from '../texts.ts';
import type { Context } from '../types.ts';
import { findUnstorable } from '../validation.ts';
import { CellProblem } from './cellProblem.ts';
import { Finder } from './finder.ts';
import { type Header, keyOf, scriptOf } from './header.ts';
import { type Reading, parseCell } from './parseCell.ts';
import type { Habits } from './survey.ts';
import { texts } from './texts.ts';

/** A row on its way in. */
export interface Draft {
  source: TableRow;
  /** The filled cells, by field. */
  cells: Record<string, Cell>;
  /** The fields whose cells are empty. */
  emptied: string[];
  /** Normalised and of the right types. */
  values: Values;
  problems: Problems;
  /** What the user should know of how it is read, by field. */
  notes: Problems;
  /** What an export gave it. */
  marks: { id?: number; created_at?: string; version?: number };
  /** The record that it turned out to be. */
  before?: AnyRecord;
  /** For a row of an export, that record as it was then; null when the log cannot tell. */
  exported?: Values | null;
}

/** The key of a problem that belongs to no one column. */
export const WHOLE_ROW = '';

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
    const emptied: string[] = [];
    const parsed: Values = {};
    const problems: Problems = {};
    for (const { index, fields, reading } of sources) {
      const cell = source.cells[index] ?? '';
      if (cell === '') emptied.push(...fields.map(({ name }) => name));
      const field = cell === '' ? undefined : halfFor(fields, cell);
      if (!field) continue;
      cells[field.name] = cell;
      const value = faultOf(cell) ?? (await parseCell(field, cell, reading));
      if (value instanceof CellProblem) problems[field.name] = value.label;
      else if (!isEmpty(value)) parsed[field.name] = value;
    }
    const { id, created_at, version, ...input } = parsed;
    const read = readInput(entity, input, () => true);
    for (const path of Object.keys(read.problems)) delete read.values[fieldOf(path)];
    delete problems.id;
    delete problems.created_at;
    delete problems.version;
    const isShifted =
      layout.isCsv && source.cells.slice(columns.length).some((cell) => cell !== '');
    return {
      source,
      cells,
      emptied,
      notes: {},
      values: read.values,
      problems: isShifted
        ? { [WHOLE_ROW]: fill(texts.extraCells) }
        : { ...read.problems, ...problems },
      marks: { id, created_at, version } as Draft['marks'],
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

function faultOf(cell: Cell): CellProblem | undefined {
  const fault = findUnstorable(cell) === undefined ? cellFault(cell) : coreTexts.unstorable;
  return fault && new CellProblem(fault);
}

/** A column that names no language sends each cell to the half that is in its script. */
function halfFor([first, arabic]: Field[], cell: Cell): Field | undefined {
  return arabic && scriptOf(String(cell)) === 'ar' ? arabic : first;
}
