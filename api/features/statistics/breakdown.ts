import {
  type Context,
  LabelSchema,
  type Static,
  Type,
  component,
  identifier,
  nameOf,
  notFound,
  sql,
} from 'makhbar/api';
import { type Field, type Label, type Values, enumLabel, fill, mapLanguages } from 'makhbar/model';
import { type Group, countGroups } from './count.ts';
import { NONE } from './filters.ts';
import type { Subject } from './subjects.ts';
import { texts } from './texts.ts';

export const FilterSchema = Type.Unsafe<Values>({ type: 'object', additionalProperties: true });

export const FigureSchema = component(
  'Figure',
  Type.Object(
    { label: LabelSchema, count: Type.Integer(), resource: Type.String(), filter: FilterSchema },
    { description: 'The resource’s list has `count` records under `filter`.' },
  ),
);

export const BreakdownSchema = component(
  'Breakdown',
  Type.Object({
    title: LabelSchema,
    timeline: Type.Boolean({ description: 'The figures are years, in order.' }),
    overlapping: Type.Boolean({
      description: 'A record may count in several figures, once in each.',
    }),
    counted_at: Type.Optional(
      Type.String({
        format: 'date-time',
        description: 'Given when the figures come from an earlier request.',
      }),
    ),
    figures: Type.Array(FigureSchema),
  }),
);

export type Figure = Static<typeof FigureSchema>;
export type Breakdown = Static<typeof BreakdownSchema>;

const LONGEST_AXIS = 40;
/** A longer enumeration has no order that a reader would know. */
const LONGEST_SCALE = 10;

/** Counts the readable records under a list filter, group by group. */
export async function breakdownOf(
  ctx: Context,
  subject: Subject,
  name: string,
  given: Values = {},
): Promise<Breakdown> {
  const dimension = Object.hasOwn(subject.dimensions, name) ? subject.dimensions[name] : undefined;
  if (!dimension) throw notFound();
  const filter = { ...given, ...subject.base };
  const chosen = filter[`by_${name}`];
  const counted = await countGroups(ctx, subject, dimension, filter);
  const groups = counted.groups
    // A chosen group's records may be in others too, whose lists that choice would not describe.
    .filter(({ key }) =>
      chosen === undefined ? key !== null || !dimension.sparse : chosen === (key ?? NONE),
    );
  const { field } = dimension;
  const timeline = field.kind === 'integer';
  if (timeline && chosen === undefined) groups.push(...emptyYears(groups, filter));
  const isRanked =
    Boolean(field.reference) || (field.enumeration?.values.length ?? 0) > LONGEST_SCALE;
  groups.sort(
    (a, b) =>
      Number(a.key === null) - Number(b.key === null) ||
      (isRanked ? b.count - a.count : 0) ||
      Number(a.key) - Number(b.key),
  );
  const labelOf = await labelsOf(ctx, field, groups);
  return {
    title: field.label,
    counted_at: counted.at,
    timeline,
    overlapping: Boolean(dimension.links ?? dimension.ofAuthors),
    figures: groups.map(({ key, count }) => ({
      label: key === null ? fill(texts.unknown) : labelOf(key),
      count,
      resource: subject.entity.resource,
      filter: { ...filter, [`by_${name}`]: key ?? NONE },
    })),
  };
}

/** A year with nothing keeps its place on the axis, unless a stray date stretches it too far. */
function emptyYears(groups: Group[], { by_year_gte: from, by_year_lte: to }: Values): Group[] {
  const years = groups.flatMap(({ key }) => key ?? []);
  const first = Number(from ?? Math.min(...years));
  const length = Number(to ?? Math.max(...years)) - first + 1;
  if (years.length === 0 || length > LONGEST_AXIS) return [];
  return Array.from({ length }, (_, index) => ({ key: first + index, count: 0 })).filter(
    ({ key }) => !years.includes(key),
  );
}

async function labelsOf(
  ctx: Context,
  { enumeration, reference }: Field,
  groups: Group[],
): Promise<(key: number) => Label> {
  if (enumeration) return (key) => enumLabel(enumeration, key);
  const target = reference && ctx.app.registry.entity(reference.entity);
  const named = target
    ? await ctx.db.rows<{ id: number; name: Label }>(
        sql`select t.id, ${nameOf(ctx, target)} as name from ${identifier(target.name)} t where t.id = any(${groups.map(({ key }) => key)})`,
      )
    : [];
  return (key) => named.find(({ id }) => id === key)?.name ?? mapLanguages(() => String(key));
}
