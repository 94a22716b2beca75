import { type Context, type Entity, FALSE, holds, permits } from 'makhbar/api';
import { type Label, type Values, addDays, enumLabel, fill, findField, today } from 'makhbar/model';
import { contractEntity, demandEntity } from '../../generated/entities/index.ts';
import { STATUS } from '../demands/states.ts';
import { awaitedStates } from './awaitedSteps.ts';
import { texts } from './texts.ts';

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

/** What a step needs besides its state, by privilege. Without it, nobody can take the step. */
const PREREQUISITES: Record<string, Values | undefined> = {
  'demands.submit': { campaign_open: true },
};

/** The queues in which something may wait for this user. */
export function queuesOf(ctx: Context): Queue[] {
  const ofSteps = ctx.app.registry.entities.flatMap((entity) => stepQueuesOf(ctx, entity));
  return [...ofSteps, ...otherQueuesOf(ctx)].filter(
    ({ entity, actions }) =>
      holds(ctx, `${entity.resource}.read`) &&
      actions.some((action) => permits(ctx, entity, action) !== FALSE),
  );
}

function stepQueuesOf(ctx: Context, entity: Entity): Queue[] {
  const { name = '', enumeration } = findField(entity, entity.workflow?.field ?? '') ?? {};
  if (!enumeration) return [];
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
      filter: { [name]: state, ...PREREQUISITES[`${entity.resource}.${held[0]?.name}`] },
      actions: held.map((step) => step.name),
      due: held.find(({ due }) => due)?.due,
    };
  });
}

/** Work that no step of the record's own workflow stands for. */
function otherQueuesOf(ctx: Context): Queue[] {
  const followed = {
    entity: demandEntity,
    actions: holds(ctx, 'evaluations.create') ? ['follow'] : [],
    due: 'due_on',
  };
  return [
    {
      ...followed,
      state: fill(texts.shortOfExperts),
      steps: [fill(texts.invite)],
      filter: { status: STATUS.review, short_of_experts: true },
    },
    {
      ...followed,
      state: fill(texts.lateOpinions),
      steps: [fill(texts.chase)],
      filter: { status: STATUS.review, short_of_experts: false, days_late_gte: 1 },
    },
    {
      ...followed,
      state: fill(texts.lateSupplements),
      steps: [fill(texts.extendOrReject)],
      filter: { status: STATUS.supplements, supplements_due_on_lte: addDays(today(), -1) },
      actions: ['request_supplements', 'reject'],
    },
    {
      entity: contractEntity,
      state: fill(texts.unfunded),
      steps: [fill(texts.allocate)],
      filter: { status: 'open', allocated: '0', amount_neq: '0', end_date_gte: today() },
      actions: ['fund'],
    },
  ];
}

/** The super-administrator may submit anyone's draft, but it is not their task. */
function isPersonal({ grants }: Entity, step: string): boolean {
  const scopes = Object.values(grants).flatMap((held) => held[step] ?? []);
  return scopes.length > 0 && scopes.every((scope) => scope === 'self');
}
