import { type Context, isCurrent, sql } from 'makhbar/api';
import { today } from 'makhbar/model';
import { mandateEntity, membershipEntity } from '../../generated/entities/index.ts';
import { STATUS as ACHIEVEMENT } from '../achievements/public.ts';
import type { Tie } from './matching.ts';

/**
 * The ties that applicants and experts have today. Of their papers of the last `years`, only those
 * that an applicant signed can bind. A faculty counts as its university; a project that has yet to
 * start already binds.
 */
export async function tiesOf(
  { db }: Context,
  applicants: number[],
  experts: number[],
  years: number,
): Promise<Map<number, Tie[]>> {
  const people = [...new Set([...applicants, ...experts])];
  const rows = await db.rows<{ person: number; ties: Tie[] }>(
    sql`
    with recursive ${ROOTS}, person as (select unnest(${people}::integer[]) as id), tie(person, name) as (
      select id, 'person:' || id from person
      union select e.owner_id, 'establishment:' || root.top from searcher__establishments e
        join root on root.id = e.target_id where e.owner_id in (select id from person)
      union select m.searcher_id, 'laboratory:' || team.laboratory_id from membership m
        join team on team.id = m.team_id
        where m.searcher_id in (select id from person) and ${isCurrent(membershipEntity, 'm')}
      union select m.searcher_id, 'laboratory:' || m.laboratory_id from mandate m
        where m.searcher_id in (select id from person) and ${isCurrent(mandateEntity, 'm')}
      union select searcher_id, coalesce('project:' || project_id, 'mixed_team:' || mixed_team_id) from participation
        where searcher_id in (select id from person) and ${NOT_ENDED}
      union select leader_id, 'project:' || id from project where leader_id in (select id from person) and ${NOT_ENDED}
      union select leader_id, 'mixed_team:' || id from mixed_team where leader_id in (select id from person) and ${NOT_ENDED}
      union select o.searcher_id, 'paper:' || a.id from achievement__owners o join achievement a on a.id = o.owner_id
        where o.searcher_id = any(${people})
          and a.id in (select owner_id from achievement__owners where searcher_id = any(${applicants}))
          and a.status <> ${ACHIEVEMENT.refused}
          and coalesce(a.activity_date, make_date(a.year, 12, 31)) > ${today()}::date - make_interval(years => ${years})
    )
    select person, json_agg(name) as ties from tie group by person`,
    { planEachTime: true },
  );
  return new Map(rows.map(({ person, ties }) => [person, ties]));
}

/** Each establishment with the one at the top of its tree. */
export const ROOTS = sql`root(id, top) as (
  select id, id from establishment where parent_id is null
  union all select e.id, root.top from establishment e join root on e.parent_id = root.id)`;

const NOT_ENDED = sql`coalesce(end_date >= current_date, true)`;
