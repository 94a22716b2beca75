import {
  type Context,
  type Entity,
  LabelSchema,
  type Sql,
  type Static,
  Type,
  and,
  component,
  identifier,
  nameOf,
  namedRecord,
  nullable,
  or,
  permits,
  raw,
  recordGroup,
  sql,
  valueOf,
  whereOf,
} from 'makhbar/api';
import { type Field, findField } from 'makhbar/model';
import { type Queue, queuesOf } from './queues.ts';

const TaskSchema = Type.Object({
  ...namedRecord,
  since: Type.String({ format: 'date-time' }),
  due_on: nullable(Type.String({ format: 'date' })),
  overdue: Type.Boolean(),
});

export const TaskGroupSchema = component(
  'TaskGroup',
  Type.Object({
    ...recordGroup,
    more: Type.Boolean({ description: 'More than `total` are waiting.' }),
    state: LabelSchema,
    steps: Type.Array(LabelSchema),
    filter: Type.Unsafe<Record<string, unknown>>({
      type: 'object',
      additionalProperties: true,
      description: 'Gives the whole group on the resource’s list.',
    }),
    tasks: Type.Array(TaskSchema),
  }),
);

export type TaskGroup = Static<typeof TaskGroupSchema>;

const TASKS_PER_GROUP = 10;
/** A queue may hold much of a large table, so it is not counted to its end. */
const MAX_COUNTED = 500;
const NO_DEADLINE = '9999';

/** The records that wait for the user, by entity and kind of work; the most urgent first. */
export async function tasksOf(ctx: Context, perGroup = TASKS_PER_GROUP): Promise<TaskGroup[]> {
  const found = await Promise.all(queuesOf(ctx).map((queue) => groupOf(ctx, queue, perGroup)));
  const groups = found.filter((group) => group !== undefined);
  const urgency = ({ tasks }: TaskGroup): string => tasks[0]?.due_on ?? NO_DEADLINE;
  return groups.sort((a, b) => urgency(a).localeCompare(urgency(b)));
}

async function groupOf(
  ctx: Context,
  { entity, state, steps, filter, actions, due }: Queue,
  limit: number,
): Promise<TaskGroup | undefined> {
  const waiting = and([
    whereOf(ctx, entity, filter),
    or(actions.map((action) => permits(ctx, entity, action))),
  ]);
  const rows = await ctx.db.rows<Static<typeof TaskSchema> & { total: number }>(
    sql`
    select t.id, ${nameOf(ctx, entity)} as display, ${sinceOf(entity)} as since, page.due_on, coalesce(page.due_on < current_date, false) as overdue, page.total
    from (
      select id, due_on, count(*) over () as total from (
        select t.id, t.updated_at, ${deadlineOf(ctx, entity, due)} as due_on
        from ${identifier(entity.name)} t where ${waiting} order by due_on, t.updated_at, t.id limit ${MAX_COUNTED + 1}
      ) queue order by due_on, updated_at, id limit ${limit}
    ) page join ${identifier(entity.name)} t using (id) order by page.due_on, t.updated_at, t.id`,
    { planEachTime: true },
  );
  return (
    rows[0] && {
      resource: entity.resource,
      label: entity.plural,
      total: Math.min(rows[0].total, MAX_COUNTED),
      more: rows[0].total > MAX_COUNTED,
      state,
      steps,
      filter: { ...filter, allowed: actions[0] },
      tasks: rows.map(({ id, display, since, due_on, overdue }) => ({
        id,
        display,
        since,
        due_on,
        overdue,
      })),
    }
  );
}

/** A record has waited since its last change, unless its entity has a field `waiting_since`. */
function sinceOf(entity: Entity): Sql {
  return findField(entity, 'waiting_since')
    ? sql`coalesce(t.waiting_since, t.updated_at)`
    : sql`t.updated_at`;
}

/** `due` names a date of the record or, as `order_id.due_on`, of one that it refers to. */
function deadlineOf(ctx: Context, entity: Entity, due?: string): Sql {
  const [name = '', onward] = due?.split('.') ?? [];
  const field = findField(entity, name);
  if (!field) return raw('null::date');
  if (!field.reference || !onward) return raw(`(${valueOf(entity, field)})::date`);
  const target = ctx.app.registry.entity(field.reference.entity);
  const date = valueOf(target, findField(target, onward) as Field, 'due');
  return sql`(select (${raw(date)})::date from ${identifier(target.name)} due where due.id = ${raw(valueOf(entity, field))})`;
}
