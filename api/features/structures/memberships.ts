import {
  type Context,
  acceptInput,
  asSystem,
  createRecord,
  deleteRecord,
  demand,
  getRecord,
  inTransaction,
  invalidField,
  loadForWrite,
  refused,
  selectRecords,
  sql,
  updateRecord,
} from 'makhbar/api';
import { type Input, addDays, formatDate, today } from 'makhbar/model';
import type { MembershipRecord } from '../../../model/generated/entities/membership.ts';
import type { SearcherRecord } from '../../../model/generated/entities/searcher.ts';
import {
  laboratoryEntity,
  membershipEntity,
  searcherEntity,
  teamEntity,
} from '../../generated/entities/index.ts';
import { POSITION } from './positions.ts';
import { texts } from './texts.ts';

type Position = MembershipRecord['position'];

export const NEWCOMER_FIELDS = ['lastname', 'firstname', 'gender', 'email', 'quality', 'grade_id'];

export interface Move {
  team_id?: number;
  position?: Position;
  /** The first day in the new place; today by default. */
  date?: string;
}

export interface Enrolment extends Omit<Move, 'team_id'> {
  searcher_id?: number;
  /** Somebody who is not in the registry yet. */
  newcomer?: Input<SearcherRecord>;
}

/** Ends a membership and opens the next one, so that the past keeps its team and position. */
export function moveMember(
  outer: Context,
  id: number,
  { date = today(), ...move }: Move,
): Promise<MembershipRecord> {
  return inTransaction(outer, async (ctx) => {
    await loadForWrite(ctx, membershipEntity, id, 'update');
    const from = await getRecord(ctx, membershipEntity, id);
    const { team_id = from.team_id } = move;
    const { position = team_id === from.team_id ? from.position : POSITION.member } = move;
    if (team_id === from.team_id && position === from.position)
      throw refused('unchanged', texts.samePlace);
    await endBefore(ctx, from, date);
    return seat(ctx, {
      searcher_id: from.searcher_id,
      team_id,
      position,
      start_date: date,
      end_date: from.end_date,
    });
  });
}

/** Whoever may add a member to the team may enter a newcomer for it, without reading private fields. */
export function enrolMember(
  outer: Context,
  teamId: number,
  { searcher_id, newcomer, position = POSITION.member, date = today() }: Enrolment,
): Promise<MembershipRecord> {
  demand(outer, 'memberships.create');
  if ((searcher_id === undefined) === (newcomer === undefined))
    throw invalidField('searcher_id', texts.chooseMember);
  return inTransaction(outer, async (ctx) => {
    const team = await getRecord(ctx, teamEntity, teamId);
    // Checked first: a refusal of the newcomer must tell nothing to somebody who has no right here.
    await loadForWrite(ctx, teamEntity, teamId, 'update');
    const id = searcher_id ?? (await enter(ctx, team.laboratory_id, newcomer));
    return seat(ctx, { searcher_id: id, team_id: teamId, position, start_date: date });
  });
}

async function enter(
  ctx: Context,
  laboratoryId: number,
  newcomer: Input<SearcherRecord> = {},
): Promise<number> {
  const { establishment_id, domains } = await getRecord(ctx, laboratoryEntity, laboratoryId);
  const values = acceptInput(searcherEntity, newcomer, ({ name, pair }) =>
    NEWCOMER_FIELDS.includes(pair ?? name),
  );
  return (
    await createRecord(asSystem(ctx), searcherEntity, {
      ...values,
      establishments: [establishment_id],
      domains,
    })
  ).id;
}

/** A new head takes over from the last one, who stays as a member. */
async function seat(
  ctx: Context,
  place: Input<MembershipRecord> & { team_id: number; start_date: string },
): Promise<MembershipRecord> {
  const { team_id, start_date } = place;
  if (place.position === POSITION.head) {
    const where = sql`t.start_date <= ${start_date} and coalesce(t.end_date >= ${start_date}, true)`;
    const [head] = await selectRecords(ctx, membershipEntity, {
      filter: { team_id, position: POSITION.head },
      where,
    });
    if (head) await moveMember(ctx, head.id, { position: POSITION.member, date: start_date });
  }
  return createRecord(ctx, membershipEntity, place);
}

async function endBefore(
  ctx: Context,
  { id, start_date, end_date }: MembershipRecord,
  date: string,
): Promise<void> {
  if (date < start_date)
    throw invalidField('date', texts.beforeStart, { date: formatDate(start_date) });
  if (end_date && date > end_date)
    throw invalidField('date', texts.afterEnd, { date: formatDate(end_date) });
  if (date === start_date) await deleteRecord(ctx, membershipEntity, id);
  else await updateRecord(ctx, membershipEntity, id, { end_date: addDays(date, -1) });
}
