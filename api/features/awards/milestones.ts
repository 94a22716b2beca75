import { type Context, asSystem, findRecords } from 'makhbar/api';
import { addDays } from 'makhbar/model';
import type { ProjectRecord } from '../../../model/generated/entities/project.ts';
import { projectMilestoneEntity } from '../../generated/entities/index.ts';
import type { Amendment } from './terms.ts';

const DAY_MS = 86_400_000;

/**
 * The unfinished milestones whose date an amendment changes, with their new dates. They are put
 * back by as many days as the project's end, and none is left outside the project's dates.
 */
export async function milestonesMovedBy(
  ctx: Context,
  project: ProjectRecord,
  { start_date: start, end_date: end }: Amendment,
): Promise<{ id: number; due_on: string }[]> {
  const gained = end && project.end_date ? Date.parse(end) - Date.parse(project.end_date) : 0;
  const delay = Math.max(0, gained / DAY_MS);
  const unfinished = await findRecords(asSystem(ctx), projectMilestoneEntity, {
    project_id: project.id,
    progress_neq: 100,
  });
  return unfinished.flatMap(({ id, due_on: former }) => {
    if (!former) return [];
    let due_on = addDays(former, delay);
    if (start && due_on < start) due_on = start;
    if (end && due_on > end) due_on = end;
    return due_on === former ? [] : { id, due_on };
  });
}
