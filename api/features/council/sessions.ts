import {
  type AccountAccess,
  type Context,
  type Db,
  type Sql,
  asSystem,
  countRecords,
  defineHooks,
  findRecords,
  getRecord,
  invalidField,
  lockRecord,
  refused,
  sql,
} from 'makhbar/api';
import {
  type Label,
  type Problems,
  type Values,
  fill,
  formatDate,
  sumMoney,
  toCentimes,
  today,
} from 'makhbar/model';
import type { CouncilSessionRecord } from '../../../model/generated/entities/council_session.ts';
import {
  campaignEntity,
  councilItemEntity,
  councilSessionEntity,
  demandEntity,
} from '../../generated/entities/index.ts';
import {
  STATUS,
  campaignOf,
  committedIn,
  excessesOf,
  inKiloDinars,
  isImpartial,
} from '../demands/public.ts';
import { notify } from '../messages/public.ts';
import { openAccounts } from '../searchers/public.ts';
import { IS_BEFORE_COUNCIL } from './commitments.ts';
import { texts } from './texts.ts';

type Step = { ctx: Context; record: CouncilSessionRecord };

/** These bear on every file of the session at once, so whoever is barred from one may take none. */
const WHOLE_SESSION_ACTIONS = ['adopt', 'reopen', 'release', 'delete'];

export const sessionHooks = defineHooks(councilSessionEntity, {
  affectsAccess: true,
  restrict: ({ ctx, action }): Sql | undefined =>
    WHOLE_SESSION_ACTIONS.includes(action)
      ? sql`not exists (select from council_item i where i.session_id = t.id and not (${isImpartial(ctx, sql`i.demand_id`)}))`
      : undefined,

  async beforeWrite({ ctx, values, before, step }) {
    if (step === 'reopen') values.adopted_by = null;
    if (before || values.campaign_id == null) return;
    await lockRecord(ctx, campaignEntity, values.campaign_id);
    const { council, status } = await getRecord(ctx, campaignEntity, values.campaign_id);
    if (!council || status !== 'published') throw invalidField('campaign_id', texts.noCouncil);
  },

  async afterWrite({ ctx, record, before, changed }) {
    const isMoved = changed.includes('held_on') || changed.includes('place');
    const fresh = record.attendees.filter((id) => !before?.attendees.includes(id));
    await openAccounts(ctx, fresh);
    await summon(ctx, record, isMoved ? record.attendees : fresh);
    // From the day of the session, taking a name off the list only records an absence.
    if (before && before.held_on > today())
      await cancelSummons(
        ctx,
        before,
        before.attendees.filter((id) => !record.attendees.includes(id)),
      );
  },

  beforeDelete({ record }) {
    if (record.status !== 'open') throw refused('locked', texts.adopted);
  },

  async afterDelete({ ctx, record }) {
    if (record.held_on >= today()) await cancelSummons(ctx, record, record.attendees);
  },
  consequences: { adopt: warnOfLeftOut, release: tally },
  guards: { sound: obstaclesToDecisions },
});

/** A session's attendees are councillors until its decisions are released. */
export async function councillorAccess(db: Db, { searcher_id }: Values): Promise<AccountAccess> {
  if (searcher_id === null) return {};
  const seat = await db.row(sql`
    select from council_session__attendees a join council_session s on s.id = a.owner_id
    where a.target_id = ${searcher_id} and s.status <> 'released' limit 1`);
  return seat ? { roles: [{ code: 'councillor', reach: {} }] } : {};
}

/** Holds the session, so that it is not adopted while one of its parts changes. */
export async function holdOpen(ctx: Context, id: number): Promise<CouncilSessionRecord> {
  await lockRecord(ctx, councilSessionEntity, id);
  const session = await getRecord(ctx, councilSessionEntity, id);
  if (session.status !== 'open') throw refused('locked', texts.adopted);
  return session;
}

async function summon(
  ctx: Context,
  session: CouncilSessionRecord,
  searcherIds: number[],
): Promise<void> {
  if (searcherIds.length === 0) return;
  const { display: campaign } = await campaignOf(ctx, session);
  await notify(ctx, {
    searcherIds,
    title: fill(texts.summoned, { date: formatDate(session.held_on) }),
    body: fill(texts.summonedBody, { campaign, place: session.place ?? '' }),
    path: `/council-sessions/${session.id}/show`,
    mail: true,
  });
}

async function cancelSummons(
  ctx: Context,
  { held_on }: CouncilSessionRecord,
  searcherIds: number[],
): Promise<void> {
  if (searcherIds.length === 0) return;
  const title = fill(texts.summonsCancelled, { date: formatDate(held_on) });
  await notify(ctx, { searcherIds, title, mail: true });
}

/** A session decides at least one file, and stays within the envelopes and quotas. */
async function obstaclesToDecisions({ ctx, record }: Step): Promise<Problems> {
  const decided = await ctx.db.rows<{ verdict: string; programme_id: number | null }>(sql`
    select i.verdict, d.programme_id from council_item i join demand d on d.id = i.demand_id
    where i.session_id = ${record.id} and i.status = 'provisional' and i.verdict is not null`);
  if (record.status === 'open' && decided.length === 0)
    return { files: fill(texts.nothingDecided) };
  await lockRecord(ctx, campaignEntity, record.campaign_id);
  const excesses = excessesOf(
    await committedIn(ctx, record.campaign_id, record.id),
    decided.filter(({ verdict }) => verdict === 'accept').map(({ programme_id }) => programme_id),
  );
  return Object.fromEntries(excesses.map((excess, index) => [`limits.${index}`, excess]));
}

async function warnOfLeftOut({ ctx, record }: Step): Promise<Label[]> {
  const undecided = await countItems(ctx, record, null);
  const elsewhere = await countRecords(asSystem(ctx), demandEntity, {
    filter: { campaign_id: record.campaign_id },
    where: sql`t.status not in (${STATUS.draft}, ${STATUS.finished}) and not ${IS_BEFORE_COUNCIL}`,
  });
  return [
    ...(await tally({ ctx, record })),
    ...(undecided > 0 ? [fill(texts.postponed, { count: undecided })] : []),
    ...(elsewhere > 0 ? [fill(texts.notOnAgenda, { count: elsewhere })] : []),
  ];
}

async function tally({ ctx, record }: Step): Promise<Label[]> {
  const counts = {
    accepted: await countItems(ctx, record, 'accept'),
    reserved: await countItems(ctx, record, 'reserve'),
    refused: await countItems(ctx, record, 'refuse'),
  };
  return [fill(texts.tally, counts), ...(await amountsIn(asSystem(ctx), record))];
}

/** The total that is granted, then each amount below its request, from the smallest share. */
async function amountsIn(ctx: Context, { id }: CouncilSessionRecord): Promise<Label[]> {
  const filter = { session_id: id, status: 'provisional', verdict: ['accept', 'reserve'] };
  const items = await findRecords(ctx, councilItemEntity, filter);
  const demands = await findRecords(ctx, demandEntity, {
    id: items.map(({ demand_id }) => demand_id),
  });
  const awards = items.flatMap(({ demand_id, verdict, amount }) => {
    const demand = demands.find((one) => one.id === demand_id);
    const requested = demand?.requested_amount;
    return amount && requested ? { title: demand.display, verdict, amount, requested } : [];
  });
  const accepted = awards.filter(({ verdict }) => verdict === 'accept');
  const sums = {
    total: inKiloDinars(sumMoney(accepted.map(({ amount }) => amount))),
    requested: inKiloDinars(sumMoney(accepted.map(({ requested }) => requested))),
  };
  const reduced = awards
    .filter(({ amount, requested }) => toCentimes(amount) < toCentimes(requested))
    .sort((a, b) => Number(a.amount) / Number(a.requested) - Number(b.amount) / Number(b.requested))
    .map(({ title, amount, requested }) =>
      fill(texts.reduced, {
        title,
        amount: inKiloDinars(amount),
        requested: inKiloDinars(requested),
      }),
    );
  return [...(accepted.length > 0 ? [fill(texts.total, sums)] : []), ...reduced];
}

function countItems(
  ctx: Context,
  { id }: CouncilSessionRecord,
  verdict: string | null,
): Promise<number> {
  const filter = { session_id: id, status: 'provisional', verdict };
  return countRecords(asSystem(ctx), councilItemEntity, { filter });
}
