import {
  type Context,
  createRecord,
  inTransaction,
  selectRecords,
  sql,
  updateRecord,
} from 'makhbar/api';
import { addDays, today } from 'makhbar/model';
import type { MandateRecord } from '../../../model/generated/entities/mandate.ts';
import { mandateEntity } from '../../generated/entities/index.ts';

export interface Appointment {
  searcher_id: number;
  date?: string;
  number?: string;
}

/** Opens a mandate, and ends the running one the day before. */
export function appointDirector(
  outer: Context,
  laboratory_id: number,
  { date = today(), ...mandate }: Appointment,
): Promise<MandateRecord> {
  return inTransaction(outer, async (ctx) => {
    const where = sql`t.start_date < ${date} and coalesce(t.end_date >= ${date}, true)`;
    const [running] = await selectRecords(ctx, mandateEntity, {
      filter: { laboratory_id, valid: true },
      where,
    });
    if (running)
      await updateRecord(ctx, mandateEntity, running.id, { end_date: addDays(date, -1) });
    return createRecord(ctx, mandateEntity, { ...mandate, laboratory_id, start_date: date });
  });
}
