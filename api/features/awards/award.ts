// What an accepted proposal hands to its project and its contract.
import { asSystem, createDependent, defineHooks, getRecord, takeTransition } from 'makhbar/api';
import { toCentimes, today } from 'makhbar/model';
import {
  contractEntity,
  demandEntity,
  projectEntity,
  projectMilestoneEntity,
} from '../../generated/entities/index.ts';
import { campaignOf, loadDossier } from '../demands/public.ts';
import { endOfMonths } from './funding.ts';
import { planOf } from './plan.ts';
import { scheduleReports } from './schedule.ts';

export const awardHooks = [
  defineHooks(demandEntity, {
    effects: {
      async accept({ ctx: outer, record }) {
        const ctx = asSystem(outer);
        const { project_id, granted_amount } = record;
        if (project_id === null) return;
        const { form, campaign } = await loadDossier(ctx, record);
        for (const { task, deliverable, due_month } of form?.work_plan ?? []) {
          const due_on = due_month ? endOfMonths(form?.start_date ?? today(), due_month) : null;
          if (task)
            await createDependent(ctx, projectMilestoneEntity, {
              project_id,
              task,
              deliverable,
              due_on,
            });
        }
        if (campaign.report_campaign_id !== null)
          await scheduleReports(ctx, await getRecord(ctx, projectEntity, project_id));
        // With no money there is no contract to wait for.
        if (toCentimes(granted_amount ?? '0') === 0n)
          await takeTransition(ctx, projectEntity, project_id, 'start');
      },
    },
  }),
  defineHooks(contractEntity, {
    async beforeWrite({ ctx, values, before }) {
      const { demand_id, amount, start_date, end_date } = values;
      if (before || demand_id == null || !amount || !start_date || !end_date) return;
      const demand = await getRecord(asSystem(ctx), demandEntity, demand_id);
      values.needs_signature = Boolean((await campaignOf(ctx, demand)).signature_required);
      const begins = (await loadDossier(ctx, demand)).form?.start_date ?? start_date;
      values.plan = await planOf(ctx, demand, { amount, begins, start_date, end_date });
    },
  }),
];
