// What a campaign may grant: its envelope, and each programme's and axis's own envelope and quota.
import {
  type Context,
  IdSchema,
  LabelSchema,
  type Static,
  Type,
  asSystem,
  component,
  defineHooks,
  findRecords,
  invalidField,
  nullable,
  sql,
} from 'makhbar/api';
import {
  type Label,
  fill,
  formatMoney,
  fromCentimes,
  mapLanguages,
  sumMoney,
  toCentimes,
} from 'makhbar/model';
import { callProgrammeEntity, campaignEntity } from '../../generated/entities/index.ts';
import { campaignOf } from './dossier.ts';
import { readOnce } from './readCache.ts';
import { DECISION, STATUS } from './states.ts';
import { texts } from './texts.ts';

export const AllotmentSchema = component(
  'Allotment',
  Type.Object({
    id: nullable(
      Type.Integer({ description: 'A programme or an axis. Null: the whole campaign.' }),
    ),
    parent_id: nullable(IdSchema),
    name: LabelSchema,
    envelope: nullable(Type.String()),
    quota: nullable(Type.Integer()),
    amount: Type.String({ description: 'What is taken from the envelope.' }),
    count: Type.Integer({ description: 'What is taken from the quota.' }),
  }),
);

export type Allotment = Static<typeof AllotmentSchema>;

export interface Award {
  programme_id: number | null;
  amount: string | null;
  /** For several awards together. */
  count?: number;
}

export const limitHooks = [
  defineHooks(callProgrammeEntity, {
    async afterWrite({ ctx, record, changed }) {
      const field = changed.find((name) => ['envelope', 'quota', 'parent_id'].includes(name));
      if (!field) return;
      const allotments = await allotmentsOf(ctx, record.campaign_id);
      const [excess] = excessesOf(allotments, [record.id]);
      if (excess) throw invalidField(field, excess);
      requireNested(allotments, record.id);
    },
  }),
  defineHooks(campaignEntity, {
    async afterWrite({ ctx, record, before, changed }) {
      if (before && changed.includes('envelope'))
        requireNested(await allotmentsOf(ctx, record.id), null);
    },
  }),
];

/** The envelope of `id` holds each one within it, and fits in each one around it. */
function requireNested(allotments: Allotment[], id: number | null): void {
  for (const part of allotments) {
    for (const whole of drawnOn(allotments, part.id)) {
      if (!part.envelope || !whole.envelope || (part.id !== id && whole.id !== id)) continue;
      if (toCentimes(part.envelope) <= toCentimes(whole.envelope)) continue;
      const [own, wider] = [inKiloDinars(part.envelope), inKiloDinars(whole.envelope)];
      throw invalidField('envelope', texts.aboveWider, {
        part: part.name,
        whole: whole.name,
        own,
        wider,
      });
    }
  }
}

/** The campaign's own, then each programme before its axes, with what is already granted. */
export async function allotmentsOf(ctx: Context, campaign_id: number): Promise<Allotment[]> {
  const { display, envelope } = await campaignOf(ctx, { campaign_id });
  const parts = await readOnce(ctx, `programmes ${campaign_id}`, () =>
    findRecords(asSystem(ctx), callProgrammeEntity, { campaign_id }),
  );
  const ordered = parts
    .filter(({ parent_id }) => parent_id === null)
    .flatMap((programme) => [
      programme,
      ...parts.filter((axis) => axis.parent_id === programme.id),
    ]);
  const granted = await ctx.db.rows<Award>(sql`
    select programme_id, sum(granted_amount) as amount, count(*) from demand
    where campaign_id = ${campaign_id} and status = ${STATUS.finished} and decision = ${DECISION.accepted}
    group by programme_id`);
  const unused = [{ id: null, parent_id: null, display, envelope, quota: null }, ...ordered].map(
    ({ id, parent_id, display: name, envelope, quota }) => {
      return { id, parent_id, name, envelope, quota, amount: '0.00', count: 0 };
    },
  );
  return withAwards(unused, granted);
}

export function withAwards(allotments: Allotment[], awards: Award[]): Allotment[] {
  const after = allotments.map((allotment) => ({ ...allotment }));
  for (const { programme_id, amount, count } of awards)
    for (const allotment of drawnOn(after, programme_id)) take(allotment, amount, count);
  return after;
}

export function take(allotment: Allotment, amount: string | null, count = 1): void {
  allotment.amount = sumMoney([allotment.amount, amount]);
  allotment.count += count;
}

/** Those that an award in this programme or axis draws on, from the narrowest. */
export function drawnOn(allotments: Allotment[], programmeId: number | null): Allotment[] {
  const own = allotments.find(({ id }) => id === programmeId);
  const ids = new Set([programmeId, own?.parent_id ?? null, null]);
  return [...ids].flatMap((wanted) => allotments.filter(({ id }) => id === wanted));
}

/** Each limit that is passed, among those that these programmes draw on. */
export function excessesOf(allotments: Allotment[], programmeIds: (number | null)[]): Label[] {
  const concerned = new Set(programmeIds.flatMap((id) => drawnOn(allotments, id)));
  return [...concerned].flatMap((allotment) => excessOf(allotment) ?? []);
}

export function excessOf({ name, envelope, quota, amount, count }: Allotment): Label | undefined {
  if (quota !== null && count > quota) return fill(texts.overQuota, { name, quota, count });
  const excess = envelope === null ? 0n : toCentimes(amount) - toCentimes(envelope);
  if (excess <= 0n) return undefined;
  return fill(texts.overAllotment, { name, excess: inKiloDinars(fromCentimes(excess)) });
}

export function inKiloDinars(amount: string): Label {
  return mapLanguages((language) => formatMoney(amount, language, true));
}
