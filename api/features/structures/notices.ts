// Who is told about a membership.
import { type Context, type Sql, asSystem, getRecord, isCurrent, sql } from 'makhbar/api';
import { type Label, type Text, type TextParams, fill, pairLabel } from 'makhbar/model';
import type { MembershipRecord } from '../../../model/generated/entities/membership.ts';
import {
  laboratoryEntity,
  mandateEntity,
  searcherEntity,
  teamEntity,
} from '../../generated/entities/index.ts';
import { ACTIVE } from '../../platform/accounts/public.ts';
import { type Notice, notify } from '../messages/public.ts';
import { gainOf } from './approval.ts';
import { APPROVAL } from './stays.ts';
import { texts } from './texts.ts';

/** Tells those who decide, the researcher, and the directors of the researcher's other laboratories. */
export async function announceRequest(ctx: Context, request: MembershipRecord): Promise<void> {
  const { laboratories } = await gainOf(ctx, request);
  const searcherIds = [request.searcher_id, ...(await directorsOf(ctx, sql`${laboratories}`))];
  await tell(ctx, request, texts.toApprove, {
    userIds: await decidersOf(ctx, request.team_id),
    mail: true,
  });
  await tell(ctx, request, texts.requested, { searcherIds });
}

/** Tells the researcher, the team's head, and the directors of every laboratory concerned. */
export async function announceDecision(
  ctx: Context,
  request: MembershipRecord,
  news: Text,
): Promise<void> {
  const { id, searcher_id, team_id, refusal_reason } = request;
  const concerned = sql`array(
    select team.laboratory_id from membership asked, membership m join team on team.id = m.team_id
    where asked.id = ${id} and m.searcher_id = asked.searcher_id and (m.id = asked.id or m.status = ${APPROVAL.accepted})
      and daterange(m.start_date, m.end_date, '[]') && daterange(asked.start_date, asked.end_date, '[]'))`;
  const { head_id } = await getRecord(asSystem(ctx), teamEntity, team_id);
  await tell(ctx, request, news, {
    searcherIds: [
      searcher_id,
      ...(head_id ? [head_id] : []),
      ...(await directorsOf(ctx, concerned)),
    ],
    body: refusal_reason ? pairLabel(refusal_reason, null) : undefined,
  });
}

export function tellMember(
  ctx: Context,
  stay: MembershipRecord,
  news: Text,
  params: TextParams,
): Promise<void> {
  const path = `/teams/${stay.team_id}/show`;
  return tell(ctx, stay, news, { searcherIds: [stay.searcher_id], path }, params);
}

/** Tells the team's head and its laboratory's director. */
export async function tellLeaders(
  ctx: Context,
  stay: MembershipRecord,
  news: Text,
  params: TextParams,
): Promise<void> {
  const { head_id, laboratory_id } = await getRecord(asSystem(ctx), teamEntity, stay.team_id);
  const { director_id } = await getRecord(asSystem(ctx), laboratoryEntity, laboratory_id);
  const searcherIds = [head_id, director_id].flatMap((id) => id ?? []);
  await tell(ctx, stay, news, { searcherIds, path: `/teams/${stay.team_id}/show` }, params);
}

/** The names by which a text speaks of a membership. */
export async function namesOf(
  ctx: Context,
  { searcher_id, team_id }: Pick<MembershipRecord, 'searcher_id' | 'team_id'>,
): Promise<{ name: Label; team: Label }> {
  return {
    name: (await getRecord(asSystem(ctx), searcherEntity, searcher_id)).display,
    team: (await getRecord(asSystem(ctx), teamEntity, team_id)).display,
  };
}

async function tell(
  ctx: Context,
  stay: MembershipRecord,
  news: Text,
  { searcherIds = [], ...notice }: Omit<Notice, 'title'>,
  params: TextParams = {},
): Promise<void> {
  await notify(ctx, {
    path: `/memberships/${stay.id}/show`,
    ...notice,
    searcherIds: searcherIds.filter((id) => id !== ctx.user.self.searcher),
    title: fill(news, { ...(await namesOf(ctx, stay)), ...params }),
  });
}

async function directorsOf({ db }: Context, laboratories: Sql): Promise<number[]> {
  const rows = await db.rows<{ searcher_id: number }>(
    sql`select searcher_id from mandate t where laboratory_id = any(${laboratories}) and ${isCurrent(mandateEntity)}`,
  );
  return rows.map(({ searcher_id }) => searcher_id);
}

/** The officers of the team's establishment or, if it has none, of its agency. */
async function decidersOf({ db }: Context, teamId: number): Promise<number[]> {
  const officers = await db.rows<{ id: number; scope: string }>(sql`
    with recursive place as (
      select l.establishment_id, l.agency_id from team join laboratory l on l.id = team.laboratory_id where team.id = ${teamId}
    ), above(id) as (
      select establishment_id from place union select e.parent_id from establishment e join above using (id)
    )
    select distinct u.id, g.scope
    from privilege p join role__grants g on g.privilege_id = p.id
      join user__role_ids held on held.target_id = g.owner_id join "user" u on u.id = held.owner_id
    where p.name = 'memberships.accept' and u.status = ${ACTIVE}
      and (g.scope = 'establishment' and u.establishment_id in (select id from above)
        or g.scope = 'agency' and u.agency_id = (select agency_id from place))`);
  const local = officers.filter(({ scope }) => scope === 'establishment');
  return (local.length > 0 ? local : officers).map(({ id }) => id);
}
