import {
  AppError,
  type Context,
  assertValid,
  findRecords,
  lockRecords,
  notFound,
} from 'makhbar/api';
import { type Problems, fill, joinLabels } from 'makhbar/model';
import type { DemandRecord } from '../../../model/generated/entities/demand.ts';
import { demandEntity } from '../../generated/entities/index.ts';
import { texts } from './texts.ts';

/** Works through a list of demands in the caller's transaction, and names each one that is refused. */
export async function forEachDemand<Target extends { id: number }>(
  ctx: Context,
  targets: Target[],
  listName: string,
  work: (target: Target, demand: DemandRecord) => Promise<unknown>,
): Promise<void> {
  // Held first and in one order, or two lists that share demands would wait for each other.
  const ids = targets.map(({ id }) => id);
  await lockRecords(ctx, demandEntity, ids);
  const demands = await findRecords(ctx, demandEntity, { id: ids });
  const problems: Problems = {};
  let stale: AppError | undefined;
  for (const [index, target] of targets.entries()) {
    const demand = demands.find(({ id }) => id === target.id);
    if (!demand) throw notFound(demandEntity.label);
    try {
      await work(target, demand);
    } catch (error) {
      if (!(error instanceof AppError) || error.status === 404) throw error;
      if (error.code === 'stale_version') stale = error;
      const problem = error.problems ? joinLabels(Object.values(error.problems)) : error.label;
      const number = demand.number ?? demand.id;
      problems[`${listName}.${index}`] = fill(texts.aboutDemand, { number, problem });
    }
  }
  // No correction mends a list that was read before a change: the caller must read it again.
  if (stale) throw new AppError(stale.status, stale.code, stale.label, problems);
  assertValid(problems);
}
