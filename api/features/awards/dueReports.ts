// An expected report is filed as a demand of its campaign, and follows that demand from then on.
import {
  type Context,
  IdParams,
  IdSchema,
  Type,
  asSystem,
  audit,
  countRecords,
  createRecord,
  defineHooks,
  defineRoute,
  findRecord,
  getRecord,
  identifier,
  inTransaction,
  insertRows,
  invalidField,
  loadForWrite,
  lockRecord,
  refused,
  sql,
  updateRecord,
} from 'makhbar/api';
import { fill, toWallClock } from 'makhbar/model';
import type { DemandRecord } from '../../../model/generated/entities/demand.ts';
import { campaignEntity, demandEntity, dueReportEntity } from '../../generated/entities/index.ts';
import { DIRECTORATE } from '../campaigns/public.ts';
import { OWED, STATUS, SUBJECTS, campaignOf, reportOwed, subjectIdsOf } from '../demands/public.ts';
import { texts } from './texts.ts';

const OUTSTANDING = [...OWED, 'upcoming'];
const ACTIVE = {
  project_id: sql`t.status in ('running', 'suspended', 'closing')`,
  laboratory_id: sql`true`,
  mixed_team_id: sql`coalesce(t.end_date >= current_date, true)`,
};
const FIELDS = ['project_id', 'laboratory_id', 'mixed_team_id'] as const;

export const dueReportHooks = [
  defineHooks(dueReportEntity, {
    async afterWrite({ ctx, record, before }) {
      if (before) return;
      const { type, agency_id } = await campaignOf(ctx, record);
      const subject = SUBJECTS[type];
      const named = FIELDS.filter((name) => record[name] !== null);
      if (!subject || named.join() !== subject.field)
        throw invalidField('campaign_id', texts.otherSubject);
      const own = { id: record[subject.field], ...(agency_id !== DIRECTORATE && { agency_id }) };
      if (!(await countRecords(asSystem(ctx), subject.entity, { filter: own })))
        throw invalidField(subject.field, texts.otherAgency);
    },
  }),
  defineHooks(demandEntity, {
    // The report is locked before its demand draws a number.
    async beforeWrite({ ctx, before, step }) {
      const due = before && step === 'submit' && (await reportFiledBy(ctx, before));
      if (due) await lockRecord(ctx, dueReportEntity, due.id);
    },
    effects: {
      async submit({ ctx, record }) {
        const due = await reportFiledBy(ctx, record);
        if (due)
          await updateRecord(asSystem(ctx), dueReportEntity, due.id, { demand_id: record.id });
      },
    },
  }),
  defineHooks(campaignEntity, {
    guards: {
      async settled({ ctx, record }) {
        const filter = { campaign_id: record.id, state: OUTSTANDING };
        const count = await countRecords(asSystem(ctx), dueReportEntity, { filter });
        return count > 0 ? { reports: fill(texts.reportsOwed, { count }) } : undefined;
      },
    },
  }),
];

export const dueReportRoutes = [
  defineRoute({
    method: 'POST',
    url: '/due-reports/:id/open',
    operationId: 'openDueReport',
    summary: 'Begin an expected report, prefilled, or find its draft',
    tag: 'due-reports',
    access: { privilege: 'due-reports.file' },
    params: IdParams,
    response: Type.Object({ demand_id: IdSchema }),
    handler: ({ ctx, params }) => inTransaction(ctx, (inner) => openReport(inner, params.id)),
  }),
  defineRoute({
    method: 'POST',
    url: '/campaigns/:id/expect-reports',
    operationId: 'expectReports',
    summary: 'Expect a report, by the campaign’s deadline, of everything that it reviews',
    tag: 'campaigns',
    access: { privilege: 'due-reports.create' },
    params: IdParams,
    response: Type.Object({ added: Type.Integer() }),
    handler: ({ ctx, params }) => inTransaction(ctx, (inner) => expectReports(inner, params.id)),
  }),
];

async function reportFiledBy(
  ctx: Context,
  demand: DemandRecord,
): Promise<{ id: number } | undefined> {
  if (!SUBJECTS[demand.type]) return undefined;
  return reportOwed(ctx, await campaignOf(ctx, demand), subjectIdsOf(demand), OUTSTANDING);
}

async function openReport(ctx: Context, id: number): Promise<{ demand_id: number }> {
  await loadForWrite(ctx, dueReportEntity, id, 'file');
  const report = await getRecord(ctx, dueReportEntity, id);
  if (!OWED.includes(report.state ?? '')) throw refused('wrong_state', texts.notOwed);
  const field = FIELDS.find((name) => report[name] !== null) ?? 'project_id';
  const own = { campaign_id: report.campaign_id, [field]: report[field] };
  const draft =
    (await findRecord(ctx, demandEntity, { ...own, status: STATUS.draft })) ??
    (await createRecord(asSystem(ctx), demandEntity, own));
  return { demand_id: draft.id };
}

async function expectReports(ctx: Context, campaign_id: number): Promise<{ added: number }> {
  const { record } = await loadForWrite(ctx, campaignEntity, campaign_id, 'update');
  const { type, agency_id, closes_at } = await campaignOf(ctx, { campaign_id });
  const subject = SUBJECTS[type];
  if (!subject) throw refused('wrong_state', texts.notAReview);
  const link = identifier(subject.field);
  const rows = await ctx.db.rows<{ id: number; demand_id: number | null }>(sql`
    select t.id, (select max(d.id) from demand d
      where d.campaign_id = ${campaign_id} and d.${link} = t.id and d.status <> ${STATUS.draft}) as demand_id
    from ${identifier(subject.entity.name)} t
    where (${agency_id === DIRECTORATE} or t.agency_id = ${agency_id}) and ${ACTIVE[subject.field]}
      and not exists (select from due_report r where r.campaign_id = ${campaign_id} and r.${link} = t.id)
    order by t.id`);
  const due_on = toWallClock(closes_at).slice(0, 10);
  await insertRows(
    ctx.db,
    dueReportEntity,
    rows.map(({ id, demand_id }) => ({ campaign_id, [subject.field]: id, demand_id, due_on })),
  );
  const changes = { due_reports: { from: null, to: rows.length } };
  if (rows.length > 0) await audit(ctx, { event: 'edit', entity: campaignEntity, record, changes });
  return { added: rows.length };
}
