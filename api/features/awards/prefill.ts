// A report starts from what the registry and the ledger already know of its subject.
import { isDeepStrictEqual } from 'node:util';
import {
  type Context,
  type Entity,
  asSystem,
  countRecords,
  defineHooks,
  findRecord,
  findRecords,
  getRecord,
  identifier,
  sql,
  withoutMarkup,
} from 'makhbar/api';
import { type AnyRecord, type Values, isEmpty } from 'makhbar/model';
import type { CampaignRecord } from '../../../model/generated/entities/campaign.ts';
import {
  demandEntity,
  doctoralStudentEntity,
  fourYearDossierEntity,
  midTermDossierEntity,
  mixedTeamReviewDossierEntity,
  projectEntity,
  projectMilestoneEntity,
  projectReviewDossierEntity,
} from '../../generated/entities/index.ts';
import { campaignOf } from '../demands/public.ts';
import { proposalOf } from './funding.ts';

const DEFENDED = 1;
const MAX_DELIVERABLES = 30;

type Source = (ctx: Context, id: number, campaign: CampaignRecord) => Promise<Values>;

const FORMS: [Entity, subject: string, Source?][] = [
  [projectReviewDossierEntity, 'project_id', progressOf],
  [mixedTeamReviewDossierEntity, 'mixed_team_id'],
  [fourYearDossierEntity, 'laboratory_id', thesesOf],
  [midTermDossierEntity, 'laboratory_id'],
];

export const prefillHooks = [
  defineHooks(demandEntity, {
    async beforeWrite({ ctx, values, before }) {
      if (before || values.project_id == null) return;
      values.summary ??= (await proposalOf(ctx, values.project_id))?.summary;
      if (values.summary != null) return;
      // A project's summary is rich text, and a demand's is plain.
      const project = await findRecord(ctx, projectEntity, { id: values.project_id });
      if (project?.summary) values.summary = withoutMarkup(project.summary);
    },
  }),
  ...FORMS.map(([entity, field, source]) =>
    defineHooks(entity as Entity<AnyRecord>, {
      async beforeWrite({ ctx: outer, values, input, before }) {
        const ctx = asSystem(outer);
        const id = values[field];
        if (typeof id !== 'number' || id === before?.[field]) return;
        const campaign = await campaignOf(
          ctx,
          await getRecord(ctx, demandEntity, Number(values.demand_id)),
        );
        const knownOf = async (subject: number): Promise<Values> => ({
          spent_amount: await paidFor(ctx, field, subject, campaign),
          ...(await source?.(ctx, subject, campaign)),
        });
        const formerId = before?.[field];
        const former = typeof formerId === 'number' ? await knownOf(formerId) : {};
        // A change of subject replaces what was prefilled, and keeps what was typed.
        for (const [name, value] of Object.entries(await knownOf(id))) {
          const isTyped =
            !isEmpty(before?.[name]) && !isDeepStrictEqual(before?.[name], former[name]);
          if (!(name in input) && !isTyped) values[name] = value;
        }
      },
    }),
  ),
];

async function paidFor(
  { db }: Context,
  field: string,
  id: number,
  campaign: CampaignRecord,
): Promise<string> {
  const { paid = '0' } =
    (await db.row<{ paid: string }>(sql`
    select round(coalesce(sum(e.amount), 0), 2) as paid from budget_entry e join contract c on c.id = e.contract_id
      left join budget_entry reversed on reversed.id = e.reverses_id
    where c.${identifier(field)} = ${id} and e.kind = 'payment' and coalesce(reversed.date, e.date)
      between coalesce(${campaign.period_start}::date, '-infinity') and coalesce(${campaign.period_end}::date, 'infinity')`)) ??
    {};
  return paid;
}

async function progressOf(ctx: Context, project_id: number): Promise<Values> {
  const milestones = await findRecords(ctx, projectMilestoneEntity, { project_id }, [
    'due_on',
    'ASC',
  ]);
  const done = milestones.reduce((sum, { progress }) => sum + progress, 0);
  return {
    completion: milestones.length > 0 ? Math.round(done / milestones.length) : null,
    deliverables: milestones
      .slice(0, MAX_DELIVERABLES)
      .map(({ task, deliverable, achieved, progress }) => ({
        planned: deliverable ?? task,
        achieved,
        rate: progress,
      })),
  };
}

/** The registry has one date for a defence, which is planned and then kept. */
async function thesesOf(
  ctx: Context,
  laboratory_id: number,
  campaign: CampaignRecord,
): Promise<Values> {
  const filter = {
    laboratory_id,
    state: DEFENDED,
    planned_defence_gte: campaign.period_start ?? undefined,
    planned_defence_lte: campaign.period_end ?? undefined,
  };
  return { theses_defended: await countRecords(ctx, doctoralStudentEntity, { filter }) };
}
