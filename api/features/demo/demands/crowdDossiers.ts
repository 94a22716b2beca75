import {
  type Context,
  SetupError,
  drawNumbers,
  findRecords,
  inTransaction,
  insertRows,
  sql,
} from 'makhbar/api';
import { type Input, addDays, fromWallClock, today } from 'makhbar/model';
import type { CampaignRecord } from '../../../../model/generated/entities/campaign.ts';
import type { DemandRecord } from '../../../../model/generated/entities/demand.ts';
import { demandEntity, submissionEntity } from '../../../generated/entities/index.ts';
import { STATUS, formEntityOf, freeze } from '../../demands/public.ts';
import { nth } from '../chance.ts';
import { DEMO } from '../foundation.ts';
import { sampleDemand, sampleForm } from './samples.ts';

interface Applicant {
  id: number;
  establishment_id: number;
  domain: number;
  keywords: string;
  members: number[];
}

const MEMBERS = 2;
const DAYS_OF_FILING = 20;

/** The researchers of ATRST's laboratories with two team-mates each, one from every team in turn. */
export function findApplicants({ db }: Context): Promise<Applicant[]> {
  return db.rows(sql`
    select s.id, l.establishment_id, d.target_id as domain, s.keywords,
      array(select mate.searcher_id from membership mate
        where mate.team_id = m.team_id and mate.end_date is null and mate.id <> m.id
        order by mate.id < m.id, mate.id limit ${MEMBERS}) as members
    from membership m join team t on t.id = m.team_id join laboratory l on l.id = t.laboratory_id
      join searcher s on s.id = m.searcher_id join searcher__domains d on d.owner_id = s.id
    where m.end_date is null and l.agency_id = ${DEMO.agency.st}
    order by row_number() over (partition by m.team_id order by m.id), m.team_id`);
}

/** Stores one demand for each status, with its form and, unless it is a draft, its filed copy. */
export async function createDossiers(
  outer: Context,
  campaign: CampaignRecord,
  applicants: Applicant[],
  statuses: DemandRecord['status'][],
): Promise<number[]> {
  const entity = formEntityOf(outer, campaign.type);
  if (!entity) throw new SetupError(`A call of type ${campaign.type} has no form.`);
  const ids = await inTransaction(outer, async (ctx) => {
    const demands = [];
    for (const [index, status] of statuses.entries())
      demands.push(await demandOf(ctx, campaign, nth(applicants, index), status, index));
    const stored = await insertRows(ctx.db, demandEntity, demands);
    const forms = stored.map((demand_id, index) => ({
      ...sampleForm(campaign.type),
      members: nth(applicants, index).members,
      demand_id,
    }));
    await insertRows(ctx.db, entity, forms);
    return stored;
  });
  await analyze(outer, [demandEntity.name, entity.name]);

  const forms = new Map((await findRecords(outer, entity)).map((form) => [form.demand_id, form]));
  const filed = { campaign_id: campaign.id, status_neq: STATUS.draft };
  const submissions = [];
  for (const demand of await findRecords(outer, demandEntity, filed, ['id', 'ASC'])) {
    const frozen = await freeze(outer, { demand, campaign, form: forms.get(demand.id), teams: [] });
    const created_at = demand.submitted_at ?? undefined;
    submissions.push({ ...frozen, number: `${demand.number}-1`, created_at });
  }
  await insertRows(outer.db, submissionEntity, submissions);
  await analyze(outer, [submissionEntity.name]);
  return ids;
}

/** Without statistics on these tables and their lists, the steps that follow would scan them. */
export async function analyze({ db }: Context, tables: string[]): Promise<void> {
  const found = await db.rows<{ statement: string }>(sql`
    select format('analyze %I', tablename) as statement from pg_tables
    where schemaname = current_schema and split_part(tablename, '__', 1) = any(${tables})`);
  for (const { statement } of found) await db.executeSql(statement);
}

async function demandOf(
  ctx: Context,
  { id: campaign_id, type, agency_id }: CampaignRecord,
  { id, establishment_id, domain, keywords, members }: Applicant,
  status: DemandRecord['status'],
  index: number,
): Promise<Input<DemandRecord>> {
  const draft = {
    ...sampleDemand(domain),
    title_fr: `${keywords.replace(/\|.*/, '')} : projet ${index + 1}`,
    keywords,
    establishment_id,
    type,
    status,
    campaign_id,
    agency_id,
    applicant_id: id,
  };
  if (status === STATUS.draft) return draft;
  const at = fromWallClock(`${addDays(today(), -1 - (index % DAYS_OF_FILING))}T10:30`);
  const filed = { ...draft, submitted_at: at, waiting_since: at, people: [id, ...members] };
  await drawNumbers(ctx, demandEntity, filed, undefined, 'submit');
  return filed;
}
