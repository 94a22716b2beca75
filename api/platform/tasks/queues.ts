import {
  type Context,
  type Entity,
  FALSE,
  defineExtensionPoint,
  holds,
  permits,
} from 'makhbar/api';
import { type Label, type Values, enumLabel, findField } from 'makhbar/model';
import { awaitedStates } from './awaitedSteps.ts';

/** Records of one entity that wait for the same kind of work. */
export interface Queue {
  entity: Entity;
  state: Label;
  steps: Label[];
  /** The list filter that selects them, whoever asks. */
  filter: Values;
  /** A record waits for those who may take one of these actions on it. */
  actions: string[];
  /** Its deadline: a date field, or `reference.field`. */
  due?: string;
}

/** Work that no step of a record's own workflow stands for. */
export const extraQueues = defineExtensionPoint<(ctx: Context) => Queue[]>();

type Prerequisites = Record<string, Values>;

/** By privilege, the filter that a record must also pass to be a task. It may depend on who asks. */
export const prerequisites = defineExtensionPoint<
  Prerequisites | ((ctx: Context) => Prerequisites)
>();

/** The queues in which something may wait for this user. */
export function queuesOf(ctx: Context): Queue[] {
  const ofSteps = ctx.app.registry.entities.flatMap((entity) => stepQueuesOf(ctx, entity));
  const others = extraQueues.answers(ctx).flatMap((queues) => queues(ctx));
  return [...ofSteps, ...others].filter(
    ({ entity, actions }) =>
      holds(ctx, `${entity.resource}.read`) &&
      actions.some((action) => permits(ctx, entity, action) !== FALSE),
  );
}

function stepQueuesOf(ctx: Context, entity: Entity): Queue[] {
  const { name = '', enumeration } = findField(entity, entity.workflow?.field ?? '') ?? {};
  if (!enumeration) return [];
  const needs: Prerequisites = Object.assign(
    {},
    ...prerequisites.answers(ctx).map((one) => (typeof one === 'function' ? one(ctx) : one)),
  );
  return awaitedStates(entity).map(({ state, steps }) => {
    const held = steps.filter(
      (step) =>
        permits(ctx, entity, step.name) !== FALSE &&
        !(ctx.user.superAdmin && isPersonal(entity, step.name)),
    );
    return {
      entity,
      state: enumLabel(enumeration, state),
      steps: held.map(({ label }) => label),
      filter: { [name]: state, ...needs[`${entity.resource}.${held[0]?.name}`] },
      actions: held.map((step) => step.name),
      due: held.find(({ due }) => due)?.due,
    };
  });
}

/** The super-administrator may take a step in anyone's place, but it is not their task. */
function isPersonal({ grants, scopes: paths }: Entity, step: string): boolean {
  const scopes = Object.values(grants).flatMap((held) => held[step] ?? []);
  return (
    scopes.length > 0 &&
    scopes.every((scope) => scope === 'self' || paths[scope]?.some(({ personal }) => personal))
  );
}
