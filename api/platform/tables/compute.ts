import {
  type Context,
  type PathGrouping,
  describeFilter,
  filterOfGroup,
  inOneLine,
  labelsOf,
} from 'makhbar/api';
import { type Label, type Scalar, allOf, fill, mapLanguages, translate } from 'makhbar/model';
import { type Key, figuresOf } from './figures.ts';
import { type Plan, type PlannedMeasure, planOf } from './plan.ts';
import { type Axis, type Definition, MOST, type Table } from './schemas.ts';
import { texts } from './texts.ts';

/** With a `year`, a table that says where to read it is narrowed to that year. */
export async function computeTable(
  ctx: Context,
  definition: Definition,
  year?: number | null,
): Promise<Table> {
  const plan = planOf(ctx, definition);
  const period = year && plan.year ? filterOfGroup(plan.year, year) : {};
  plan.filter = allOf(plan.filter, period);
  const figures = await figuresOf(ctx, plan);
  const rows = await axisOf(ctx, plan.rows, figures.rows);
  const columns = await axisOf(ctx, plan.columns, figures.columns);
  const conditions = await describeFilter(ctx, plan.entity, plan.filter);
  const stated = [plan.entity.plural, ...conditions.map((one) => inOneLine([one]))];
  const measures: Table['measures'] = [];
  for (const planned of plan.measures) {
    const { asked, measure, readable } = planned;
    const meaning = await meaningOf(ctx, plan, planned);
    const name = asked.name?.trim();
    if (name) stated.push(fill(texts.means, { name, meaning }));
    const unit = measure.field?.kind === 'money' ? 'money' : 'number';
    measures.push({
      label: name ? mapLanguages(() => name) : meaning,
      unit: asked.operation === 'share' ? 'percent' : unit,
      thousands: Boolean(measure.field?.thousands),
      filter: allOf(readable, asked.where),
      values: rows.keys.map((row) => columns.keys.map((one) => figures.valueAt(planned, row, one))),
    });
  }
  for (const { label, overlapping } of [rows.axis, columns.axis])
    if (overlapping) stated.push(fill(texts.overlapping, { label }));
  const { resource } = plan.entity;
  return {
    resource,
    filter: plan.filter,
    stated,
    rows: rows.axis,
    columns: columns.axis,
    measures,
  };
}

async function axisOf(
  ctx: Context,
  grouping: PathGrouping | undefined,
  found: (Scalar | null)[],
): Promise<{ axis: Axis; keys: Key[] }> {
  const total = { label: fill(texts.total), filter: {} };
  if (!grouping)
    return { axis: { label: total.label, overlapping: false, groups: [total] }, keys: [undefined] };
  const { field, period, overlapping } = grouping;
  const keys = period === 'year' ? withEveryYear(found) : found;
  const labels = await labelsOf(ctx, grouping, keys);
  const groups = keys
    .map((key, at) => ({ key, label: labels[at] as Label }))
    .sort(orderOf(ctx, grouping));
  const axis = {
    label: period ? fill(texts[period], { label: field.label }) : field.label,
    overlapping,
    groups: [
      ...groups.map(({ key, label }) => ({ label, filter: filterOfGroup(grouping, key) })),
      total,
    ],
  };
  return { axis, keys: [...groups.map(({ key }) => key), undefined] };
}

/** A year with nothing keeps its place, or a trend would skip it. */
function withEveryYear(keys: (Scalar | null)[]): (Scalar | null)[] {
  const years = keys.filter((key) => typeof key === 'number');
  const first = Math.min(...years);
  const length = Math.max(...years) - first + 1;
  if (years.length === 0 || length >= MOST.columns) return keys;
  return [...Array.from({ length }, (_, at) => first + at), ...keys.filter((key) => key === null)];
}

type Named = { key: Scalar | null; label: Label };

/** Choices keep the order of their enumeration, numbers and dates their own, and names the alphabet's. */
function orderOf({ language }: Context, { field }: PathGrouping): (a: Named, b: Named) => number {
  const { compare } = new Intl.Collator(language, { numeric: true });
  const rankOf = ({ key }: Named): number =>
    field.enumeration?.values.findIndex(({ value }) => value === key) ?? Number(key);
  return (a, b) => {
    if (a.key === null || b.key === null) return Number(a.key === null) - Number(b.key === null);
    if (field.reference)
      return (
        compare(translate(a.label, language), translate(b.label, language)) || rankOf(a) - rankOf(b)
      );
    const isText = typeof a.key === 'string' && !field.enumeration && field.kind !== 'money';
    return isText ? compare(String(a.key), String(b.key)) : rankOf(a) - rankOf(b);
  };
}

async function meaningOf(
  ctx: Context,
  { entity }: Plan,
  { asked: { operation, where = {} }, measure: { field } }: PlannedMeasure,
): Promise<Label> {
  const measure = fill(texts[operation], { label: field?.label ?? entity.plural });
  const conditions = await describeFilter(ctx, entity, where);
  return conditions.length > 0
    ? fill(texts.among, { measure, where: inOneLine(conditions) })
    : measure;
}
