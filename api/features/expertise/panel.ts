import {
  type Context,
  asSystem,
  findRecords,
  inTurns,
  isCurrent,
  nameOf,
  permittedIds,
  sql,
} from 'makhbar/api';
import { type Label, fold } from 'makhbar/model';
import type { CampaignRecord } from '../../../model/generated/entities/campaign.ts';
import {
  demandEntity,
  domainEntity,
  expertContractEntity,
  searcherEntity,
} from '../../generated/entities/index.ts';
import { DIRECTORATE } from '../campaigns/public.ts';
import { STATUS } from '../demands/public.ts';
import type { Case, Expert } from './matching.ts';
import { PENDING, SEATED } from './states.ts';
import { ROOTS, tiesOf } from './ties.ts';

export type PanelCase = Case & {
  number: string;
  title: Label;
  round: number;
  submission_id: number;
  /** Its keywords as the applicant wrote them. */
  spellings: string[];
};
export type PanelExpert = Expert & { name: Label; contract_end: string };

/** A campaign's demands under review, and the experts whose contract lets them judge these. */
export interface Panel {
  campaign: CampaignRecord;
  demands: PanelCase[];
  experts: PanelExpert[];
  domainNames: Map<number, Label>;
}

type Stored<Row> = Omit<Row, 'keywords'> & { keywords: string | null; people: number[] };

/** Holds only the demands that the user may follow: all of them, or those among `demandIds`. */
export async function loadPanel(
  ctx: Context,
  campaign: CampaignRecord,
  demandIds?: number[],
): Promise<Panel> {
  const demands = await readDemands(ctx, campaign, demandIds);
  const experts = await readExperts(ctx, campaign);
  const peopleOf = (rows: { people: number[] }[]): number[] => rows.flatMap(({ people }) => people);
  const ties = await tiesOf(ctx, peopleOf(demands), peopleOf(experts), campaign.conflict_years);
  const domains = await findRecords(asSystem(ctx), domainEntity);
  const parents = new Map(domains.map(({ id, parent_id }) => [id, parent_id]));
  const lineage = (id?: number | null): number[] =>
    id == null ? [] : [id, ...lineage(parents.get(id))];
  async function withProfiles<Row extends Case | Expert>(rows: Stored<Row>[]): Promise<Row[]> {
    const profiled: unknown[] = [];
    for await (const row of inTurns(rows)) {
      profiled.push({
        ...row,
        ties: [...new Set([...row.ties, ...row.people.flatMap((id) => ties.get(id) ?? [])])],
        domains: [...new Set(row.domains.flatMap(lineage))],
        keywords: [...new Set(row.keywords?.split('|').map(fold))],
      });
    }
    return profiled as Row[];
  }
  return {
    campaign,
    demands: await withProfiles<PanelCase>(demands),
    experts: await withProfiles<PanelExpert>(experts),
    domainNames: new Map(domains.map(({ id, display }) => [id, display])),
  };
}

function readDemands(
  ctx: Context,
  { id }: CampaignRecord,
  only?: number[],
): Promise<Stored<PanelCase>[]> {
  return ctx.db.rows(
    sql`
    with recursive ${ROOTS}
    select d.id, d.number, d.round, d.keywords, coalesce(string_to_array(d.keywords, '|'), '{}') as spellings,
      ${nameOf(ctx, demandEntity, 'd')} as title,
      (select max(s.id) from submission s where s.demand_id = d.id) as submission_id,
      array(select target_id from demand__people where owner_id = d.id) as people,
      array(select target_id from demand__domains where owner_id = d.id) as domains,
      array(select expert_id from evaluation where demand_id = d.id) as asked,
      (select count(*) from evaluation where demand_id = d.id and round = d.round and status = any(${SEATED})) as seated,
      array_remove(array['establishment:' || root.top, 'laboratory:' || d.laboratory_id,
        'project:' || d.project_id, 'mixed_team:' || d.mixed_team_id], null) as ties
    from demand d left join root on root.id = d.establishment_id
    where d.campaign_id = ${id} and d.status = ${STATUS.review} ${only ? sql`and d.id = any(${only})` : sql``}
      and d.id in (${permittedIds(ctx, demandEntity, 'follow')})
    order by d.id`,
    { planEachTime: true },
  );
}

function readExperts(ctx: Context, { agency_id }: CampaignRecord): Promise<Stored<PanelExpert>[]> {
  return ctx.db.rows(sql`
    select t.id, array[t.id] as people, t.keywords, '{}'::text[] as ties, held.contract_end,
      ${nameOf(ctx, searcherEntity)} as name,
      array(select target_id from searcher__domains where owner_id = t.id
        union select target_id from expert_contract__domains where owner_id = any(held.ids)) as domains,
      (select count(*) from evaluation where expert_id = t.id and status = any(${PENDING})) as load
    from searcher t join (
      select c.searcher_id, array_agg(c.id) as ids, max(c.dt_end) as contract_end from expert_contract c
      where ${isCurrent(expertContractEntity, 'c')}
        and (${agency_id === DIRECTORATE} or c.id_agency in (${agency_id}, ${DIRECTORATE}))
      group by c.searcher_id) held on held.searcher_id = t.id
    order by t.id`);
}
