import {
  type Context,
  asSystem,
  createRecord,
  defineHooks,
  findRecords,
  updateRecord,
} from 'makhbar/api';
import { today } from 'makhbar/model';
import type { ProjectRecord } from '../../../model/generated/entities/project.ts';
import {
  mixedTeamEntity,
  participationEntity,
  projectEntity,
} from '../../generated/entities/index.ts';
import { LEADER, PARTICIPANT } from './positions.ts';

type Led = Pick<ProjectRecord, 'id' | 'leader_id' | 'start_date' | 'end_date'>;

/** The participants' positions follow a change of leader. */
export const leaderHooks = [
  defineHooks(projectEntity, { afterWrite: (write) => handOver('project_id', write) }),
  defineHooks(mixedTeamEntity, { afterWrite: (write) => handOver('mixed_team_id', write) }),
];

async function handOver(
  link: 'project_id' | 'mixed_team_id',
  { ctx: outer, record, before }: { ctx: Context; record: Led; before?: Led },
): Promise<void> {
  if (!before || before.leader_id === record.leader_id) return;
  const ctx = asSystem(outer);
  const { id, leader_id, end_date } = record;
  const day = nearestToToday(record);
  const remaining = (await findRecords(ctx, participationEntity, { [link]: id })).filter(
    (row) => (row.end_date ?? day) >= day,
  );
  for (const row of remaining) {
    const leads = row.searcher_id === leader_id;
    if (leads !== (row.position === LEADER))
      await updateRecord(ctx, participationEntity, row.id, {
        position: leads ? LEADER : PARTICIPANT,
      });
  }
  if (leader_id === null || remaining.some(({ searcher_id }) => searcher_id === leader_id)) return;
  await createRecord(ctx, participationEntity, {
    [link]: id,
    searcher_id: leader_id,
    position: LEADER,
    start_date: day,
    end_date,
  });
}

/** Today, or the first day of what has not begun, or the last of what is over. */
export function nearestToToday({
  start_date,
  end_date,
}: Pick<Led, 'start_date' | 'end_date'>): string {
  if (start_date && today() < start_date) return start_date;
  return end_date && end_date < today() ? end_date : today();
}
