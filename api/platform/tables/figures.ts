import { type Context, type Series, crossTabulate, invalidField } from 'makhbar/api';
import { type Scalar, allOf } from 'makhbar/model';
import type { Plan, PlannedMeasure } from './plan.ts';
import { MOST, type Value } from './schemas.ts';
import { texts } from './texts.ts';

/** A group's key. Undefined stands for the total. */
export type Key = Scalar | null | undefined;

export interface Figures {
  rows: (Scalar | null)[];
  columns: (Scalar | null)[];
  valueAt(measure: PlannedMeasure, row: Key, column: Key): Value;
}

export async function figuresOf(ctx: Context, plan: Plan): Promise<Figures> {
  const all = new Map<string, Series>();
  /** The plain count needs no series. Measures that ask for the same one share it. */
  const seriesOf = ({ measure, readable }: PlannedMeasure, where = {}): Series | undefined => {
    if (!measure.field && Object.keys(where).length === 0) return undefined;
    const filter = allOf(plan.filter, readable, where);
    const name = JSON.stringify([measure.operation, measure.field?.name, filter]);
    if (!all.has(name)) all.set(name, { measure, filter });
    return all.get(name);
  };
  const read = new Map(
    plan.measures.map((planned) => {
      const { operation, where } = planned.asked;
      const part = seriesOf(planned, where);
      return [planned, { part, whole: operation === 'share' ? seriesOf(planned) : part }];
    }),
  );

  const table = await crossTabulate(ctx, plan.entity, {
    rows: plan.rows.dimension,
    columns: plan.columns?.dimension,
    filter: plan.filter,
    series: [...all.values()],
    limit: MOST.cells + 1,
  });
  for (const axis of ['columns', 'rows'] as const)
    if (table[axis].length > MOST[axis])
      throw invalidField(axis, texts[`tooMany_${axis}`], { limit: MOST[axis] });
  const counts = await table.count();
  if (counts.flat().filter(Boolean).length > MOST.cells)
    throw invalidField('columns', texts.tooManyCells, { limit: MOST.cells });
  const values = new Map<Series | undefined, Value[][]>([[undefined, counts]]);
  for (const series of all.values()) values.set(series, await table.measure(series));

  const [rowAt, columnAt] = [placesOf(table.rows), placesOf(table.columns)];
  const cellOf = (series: Series | undefined, row: Key, column: Key): Value | undefined =>
    values.get(series)?.[rowAt.get(row) ?? NaN]?.[columnAt.get(column) ?? NaN];
  return {
    rows: table.rows,
    columns: table.columns,
    valueAt(planned, row, column) {
      const { part, whole } = read.get(planned) ?? {};
      const value = cellOf(part, row, column);
      if (planned.asked.operation !== 'share') return value ?? nothing(planned);
      const base = Number(cellOf(whole, whole === part ? undefined : row, column));
      return base ? Number(value ?? 0) / base : null;
    },
  };
}

/** The total comes after the groups. */
function placesOf(keys: Key[]): Map<Key, number> {
  return new Map([...keys, undefined].map((key, at) => [key, at]));
}

function nothing({ measure }: PlannedMeasure): Value {
  if (measure.operation === 'avg') return null;
  return measure.field?.kind === 'money' ? '0.00' : 0;
}
