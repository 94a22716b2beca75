import {
  type Context,
  type Entity,
  IdSchema,
  LabelSchema,
  type Static,
  Type,
  component,
  selectRecords,
} from 'makhbar/api';
import {
  type AnyRecord,
  type Label,
  joinLabels,
  pairLabel,
  type Text,
  type Values,
  addDays,
  fill,
  toWallClock,
  today,
} from 'makhbar/model';
import type { ContractRecord } from '../../../model/generated/entities/contract.ts';
import { campaignEntity, contractEntity, mandateEntity } from '../../generated/entities/index.ts';
import { mayRead } from './board.ts';
import { texts } from './texts.ts';

export const DeadlineSchema = component(
  'Deadline',
  Type.Object({
    date: Type.String({ format: 'date' }),
    label: LabelSchema,
    resource: Type.String(),
    id: IdSchema,
    display: LabelSchema,
  }),
);

type Deadline = Static<typeof DeadlineSchema>;

const HORIZON_DAYS = 120;
const PER_KIND = 3;

/** The nearest dates that concern the user. Those of their own tasks are with the tasks. */
export async function deadlinesOf(ctx: Context): Promise<Deadline[]> {
  const soon = { end_date_gte: today(), end_date_lte: addDays(today(), HORIZON_DAYS) };
  const deadlines = [
    ...(await nearest(
      ctx,
      campaignEntity,
      'closes_at',
      { open: true, closes_at_gte: today() },
      texts.campaignCloses,
    )),
    ...(await nearest(
      ctx,
      contractEntity,
      'end_date',
      { status: 'open', ...soon },
      texts.contractEnds,
    )),
    ...(await nearest(
      ctx,
      mandateEntity,
      'end_date',
      { searcher_id: ctx.user.self.searcher ?? [], ...soon },
      texts.mandateEnds,
    )),
  ];
  return deadlines.sort((a, b) => a.date.localeCompare(b.date));
}

async function nearest(
  ctx: Context,
  entity: Entity,
  field: string,
  filter: Values,
  label: Text,
): Promise<Deadline[]> {
  if (!mayRead(ctx, entity)) return [];
  const records = (await selectRecords(ctx, entity, {
    filter,
    sort: [field, 'ASC'],
    limit: PER_KIND,
  })) as AnyRecord[];
  return records.map((record) => ({
    date: toWallClock(String(record[field])).slice(0, 10),
    label: fill(label),
    resource: entity.resource,
    id: record.id,
    display:
      entity === contractEntity
        ? nameOfContract(record as unknown as ContractRecord)
        : record.display,
  }));
}

function nameOfContract({ display, beneficiary_fr, beneficiary_ar }: ContractRecord): Label {
  return joinLabels([display, pairLabel(beneficiary_fr, beneficiary_ar)]);
}
