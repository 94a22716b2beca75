// A project's state follows its contracts, and its close is theirs.
import {
  type Context,
  asSystem,
  countRecords,
  defineHooks,
  getRecord,
  lockRecord,
  obstaclesTo,
  takeTransition,
} from 'makhbar/api';
import { addDays, fill, isDate, today } from 'makhbar/model';
import type { ProjectRecord } from '../../../model/generated/entities/project.ts';
import { contractEntity, dueReportEntity, projectEntity } from '../../generated/entities/index.ts';
import { OWED } from '../demands/public.ts';
import { openContractsOf } from './funding.ts';
import { texts } from './texts.ts';

export const lifeHooks = [
  defineHooks(projectEntity, {
    beforeWrite({ values, input, before, step }) {
      if (step && !('status_note' in input)) values.status_note = null;
      const { end_date: end, status } = values;
      // A finished project can be recorded.
      if (!before && status === 'running' && end && isDate(end) && end < today())
        Object.assign(values, { status: 'closed', status_since: addDays(end, 1) });
    },
    guards: {
      async reported({ ctx, record }) {
        const filter = { project_id: record.id, state: [...OWED, 'upcoming', 'filed'] };
        const count = await countRecords(asSystem(ctx), dueReportEntity, { filter });
        return count > 0 ? { reports: fill(texts.reportsOwed, { count }) } : undefined;
      },
      async settled({ ctx, record }) {
        for (const contract of await openContractsOf(ctx, record.id)) {
          const [problem] = Object.values(
            await obstaclesTo(ctx, contractEntity, 'close', contract),
          );
          if (problem)
            return { contracts: fill(texts.aboutContract, { number: contract.display, problem }) };
        }
        return undefined;
      },
    },
    effects: {
      // The morning's trigger goes off once for a date, and may have done so before the suspension.
      async resume({ ctx, record: { id, funded_until, status_note } }) {
        if (funded_until && funded_until < today())
          await moveProject(ctx, id, ['running'], 'wind_up', status_note);
      },
      async close({ ctx, record }) {
        for (const { id } of await openContractsOf(ctx, record.id))
          await takeTransition(asSystem(ctx), contractEntity, id, 'close');
      },
    },
  }),
  defineHooks(contractEntity, {
    lockedAfter: 'project_id',
    // A new contract may reopen its project, which is locked before the contract draws its number.
    async beforeWrite({ ctx, values: { project_id }, before }) {
      if (!before && project_id != null) await lockRecord(ctx, projectEntity, project_id);
    },
    async afterWrite({ ctx, record, changed }) {
      const { project_id, status, end_date } = record;
      if (project_id === null || status !== 'open') return;
      if (changed.includes('signed_on') && record.signed_on)
        await moveProject(ctx, project_id, ['contracting'], 'start');
      if (changed.some((name) => name === 'end_date' || name === 'status') && end_date >= today())
        await moveProject(ctx, project_id, ['closing', 'closed'], 'reopen');
    },
  }),
];

/** Takes a step for the server, if the project is in one of these states. */
export async function moveProject(
  outer: Context,
  id: number,
  from: ProjectRecord['status'][],
  step: NonNullable<typeof projectEntity.step>,
  status_note?: string | null,
): Promise<void> {
  const ctx = asSystem(outer);
  const { status } = await getRecord(ctx, projectEntity, id);
  if (from.includes(status)) await takeTransition(ctx, projectEntity, id, step, { status_note });
}
