import {
  type Context,
  IdParams,
  IdSchema,
  LabelSchema,
  type Static,
  Type,
  assertValid,
  audit,
  component,
  defineRoute,
  inTransaction,
  inTurns,
  inSubprocess,
  insertRows,
  permittedIds,
  sql,
} from 'makhbar/api';
import { type Input, type Problems, fill } from 'makhbar/model';
import type { EvaluationRecord } from '../../../model/generated/entities/evaluation.ts';
import { campaignEntity, demandEntity, evaluationEntity } from '../../generated/entities/index.ts';
import { managedCampaign, requireQuestions } from '../campaigns/public.ts';
import type { proposeAssignment } from './balance.ts';
import { invite, objectionTo, termsOf } from './invitation.ts';
import { loadPanel } from './panel.ts';
import { FitSchema, fitOf } from './suggestions.ts';
import { texts } from './texts.ts';

const MAX_PAIRS = 25_000;
const MAX_REPORTED = 100;

const proposeApart = inSubprocess<typeof proposeAssignment>(
  new URL('balance.ts', import.meta.url),
  'proposeAssignment',
);

const PairsSchema = Type.Array(Type.Object({ demand_id: IdSchema, expert_id: IdSchema }), {
  minItems: 1,
  maxItems: MAX_PAIRS,
});

const ProposalSchema = component(
  'AssignmentProposal',
  Type.Object({
    demands: Type.Array(
      Type.Object({
        id: IdSchema,
        number: Type.String(),
        title: LabelSchema,
        missing: Type.Integer({ description: 'Seats that the proposal leaves empty.' }),
        obstacles: Type.Optional(
          Type.Object(
            {
              asked: Type.Integer({ description: 'Already asked about this demand.' }),
              conflict: Type.Integer({ description: 'In a conflict of interest.' }),
              full: Type.Integer({ description: 'At the campaign’s greatest load.' }),
            },
            { description: 'With an empty seat: the other experts of its field, by reason.' },
          ),
        ),
        experts: Type.Array(FitSchema, { description: 'Their load includes this proposal.' }),
      }),
    ),
  }),
);

const onCampaign = {
  url: '/campaigns/:id/assignment',
  tag: 'campaigns',
  access: { privilege: 'evaluations.create' },
  params: IdParams,
};

export const assignmentRoutes = [
  defineRoute({
    ...onCampaign,
    method: 'GET',
    operationId: 'proposeAssignment',
    heavy: true,
    summary: 'Propose the best assignment of experts for a whole campaign; nothing is stored',
    response: ProposalSchema,
    longList: 'demands',
    handler: ({ ctx, params }) => proposalFor(ctx, params.id),
  }),
  defineRoute({
    ...onCampaign,
    method: 'POST',
    operationId: 'applyAssignment',
    heavy: true,
    summary: 'Invite these experts: all of them, or none',
    body: Type.Object({ pairs: PairsSchema }),
    response: Type.Object({ invited: Type.Integer() }),
    handler: ({ ctx, params, body }) => applyAssignment(ctx, params.id, body.pairs),
  }),
];

export async function proposalFor(
  ctx: Context,
  id: number,
): Promise<Static<typeof ProposalSchema>> {
  const panel = await loadPanel(ctx, await managedCampaign(ctx, id));
  const { experts_per_demand: seats, max_load: maxLoad } = panel.campaign;
  const terms = { seats, maxLoad };
  const { pairs, shortfalls } = await proposeApart(panel.demands, panel.experts, terms);
  const short = new Map(shortfalls.map((shortfall) => [shortfall.demand_id, shortfall]));
  const experts = new Map(panel.experts.map((expert) => [expert.id, expert]));
  const chosen = new Map(panel.demands.map((demand) => [demand.id, [] as typeof panel.experts]));
  for (const { demand_id, expert_id } of pairs) {
    const expert = experts.get(expert_id);
    if (!expert) continue;
    expert.load += 1;
    chosen.get(demand_id)?.push(expert);
  }
  const demands: Static<typeof ProposalSchema>['demands'] = [];
  for await (const demand of inTurns(panel.demands.filter(({ seated }) => seated < seats))) {
    const fits = (chosen.get(demand.id) ?? []).map((expert) => fitOf(panel, demand, expert));
    const { missing = 0, obstacles } = short.get(demand.id) ?? {};
    demands.push({ ...demand, experts: fits, missing, obstacles });
  }
  return { demands: demands.sort((a, b) => b.missing - a.missing) };
}

/** Checks every pair again, since the registry may have moved since the proposal. */
export function applyAssignment(
  outer: Context,
  id: number,
  pairs: Static<typeof PairsSchema>,
): Promise<{ invited: number }> {
  return inTransaction(outer, async (ctx) => {
    const campaign = await managedCampaign(ctx, id);
    await requireQuestions(ctx, campaign);
    const demandIds = [...new Set(pairs.map(({ demand_id }) => demand_id))];
    await ctx.db.rows(sql`
      select from demand where id = any(${demandIds}) and id in (${permittedIds(ctx, demandEntity, 'follow')})
      order by id for no key update`);
    const panel = await loadPanel(ctx, campaign, demandIds);
    const demands = new Map(panel.demands.map((demand) => [demand.id, demand]));
    const experts = new Map(panel.experts.map((expert) => [expert.id, expert]));
    const problems: [string, Problems[string]][] = [];
    const rows: Input<EvaluationRecord>[] = [];
    for (const [index, { demand_id, expert_id }] of pairs.entries()) {
      const demand = demands.get(demand_id);
      const isFull = demand && demand.seated >= campaign.experts_per_demand;
      const problem =
        objectionTo(demand, experts.get(expert_id)) ?? (isFull && fill(texts.seatsTaken));
      if (problem)
        problems.push([
          `pairs.${index}`,
          fill(texts.aboutDemand, { number: demand?.number ?? demand_id, problem }),
        ]);
      if (problem || !demand) continue;
      demand.asked.push(expert_id);
      demand.seated += 1;
      rows.push({ demand_id, expert_id, ...termsOf(panel, demand) });
    }
    assertValid(Object.fromEntries(problems.slice(0, MAX_REPORTED)));
    await insertRows(ctx.db, evaluationEntity, rows);
    const changes = { evaluations: { from: null, to: rows.length } };
    await audit(ctx, {
      event: 'edit',
      entity: campaignEntity,
      record: campaign,
      action: 'assign',
      changes,
    });
    await inviteAll(ctx, rows);
    return { invited: rows.length };
  });
}

/** One message for each expert, however many dossiers they get. */
async function inviteAll(ctx: Context, rows: Input<EvaluationRecord>[]): Promise<void> {
  const counts = new Map<number, number>();
  for (const { expert_id: id = 0 } of rows) counts.set(id, (counts.get(id) ?? 0) + 1);
  for (const count of new Set(counts.values())) {
    const expertIds = [...counts.keys()].filter((id) => counts.get(id) === count);
    await invite(ctx, expertIds, count, String(rows[0]?.due_on));
  }
}
