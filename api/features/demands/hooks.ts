import { type Context, asSystem, countRecords, defineHooks, sql, stepOf } from 'makhbar/api';
import { type Input, fill, today } from 'makhbar/model';
import type { DemandRecord } from '../../../model/generated/entities/demand.ts';
import { campaignEntity, demandEntity } from '../../generated/entities/index.ts';
import { isOpenTo } from '../campaigns/public.ts';
import { restrictDemand } from './access.ts';
import { gapsInDossier, ineligibility, lateness, takenHeads } from './admissibility.ts';
import { censorOf, expertsNamedIn } from './anonymity.ts';
import { checkAgainstCall, gapsInAnswers } from './answers.ts';
import { decide, firstRoundDecision, overspending } from './decision.ts';
import { loadDossier, namedIn } from './dossier.ts';
import { dropUnsentEdits, filedDossier, unsentWarnings } from './filed.ts';
import { fileSubmission } from './freeze.ts';
import { tellApplicant } from './notices.ts';
import { openDemand, openForm, requireRoomToRestore } from './opening.ts';
import { DECISION, IN_PROGRESS, STATUS } from './states.ts';
import { SUBJECTS, holderOf, staffOfSubject, subjectIdOf } from './subject.ts';
import { texts } from './texts.ts';

type Step = NonNullable<typeof demandEntity.step>;

const FILINGS: Step[] = ['submit', 'resubmit'];

export const demandHooks = defineHooks(demandEntity, {
  restrict: restrictDemand,

  filters: {
    campaign_open: (wanted, ctx) =>
      sql`${wanted === true} = (t.campaign_id in (select t.id from campaign t where ${isOpenTo(ctx)}))`,
  },

  async beforeWrite({ ctx, values, before, step }) {
    if (!before) await openDemand(ctx, values);
    if (!before || !step) return checkAgainstCall(ctx, values, before);
    if (stepOf(demandEntity, step).stays) return;
    const isEditing = FILINGS.includes(step) || values.status === STATUS.supplements;
    if (!isEditing) Object.assign(values, await dropUnsentEdits(ctx, before));
    const demand = { ...before, ...values } as DemandRecord;
    Object.assign(
      values,
      // The officer's answer serves one step. Kept, it would tell the applicant of a name.
      { waiting_since: new Date().toISOString(), expert_names: null },
      await setBy(step, ctx, demand),
    );
  },

  async afterRestore({ ctx, record }) {
    if (!record.withdrawn) await requireRoomToRestore(ctx, record);
  },

  async afterWrite({ ctx, record, before, step }) {
    if (!before) await openForm(ctx, record);
    if (step && FILINGS.includes(step)) await fileSubmission(ctx, record);
    if (step) await tellApplicant(ctx, record, step);
  },

  consequences: {
    reject: ({ ctx, record }) => unsentWarnings(ctx, record),
    withdraw: async ({ ctx, record }) => [
      ...(record.decision === DECISION.appeal ? [fill(texts.firstDecisionStands)] : []),
      ...(await unsentWarnings(ctx, record)),
    ],
  },

  guards: {
    dossier: async ({ ctx, record }) => ({
      ...(await gapsInDossier(ctx, record)),
      ...(await gapsInAnswers(ctx, record)),
    }),
    eligible: ({ ctx, record }) => ineligibility(ctx, record),
    in_time: ({ ctx, record }) => lateness(ctx, record),
    affordable: async ({ ctx, record }) => overspending(ctx, await filedDossier(ctx, record)),
    anonymous: ({ ctx, record }) => expertsNamedIn(ctx, record),
    available: async ({ ctx, record }) => takenHeads(ctx, await filedDossier(ctx, record)),
  },
});

export const settlementHooks = defineHooks(campaignEntity, {
  guards: {
    async settled({ ctx, record }) {
      const count = await countRecords(asSystem(ctx), demandEntity, {
        filter: { campaign_id: record.id },
        where: sql`t.status = any(${IN_PROGRESS}) or t.appeal_until >= ${today()}`,
      });
      return count > 0 ? { nbr_demands: fill(texts.unsettled, { count }) } : undefined;
    },
  },
});

/** What a step writes on the demand, besides its own inputs. */
async function setBy(step: Step, ctx: Context, demand: DemandRecord): Promise<Input<DemandRecord>> {
  switch (step) {
    case 'submit':
      return { ...(await partiesTo(ctx, demand)), submitted_at: new Date().toISOString() };
    case 'resubmit':
      return partiesTo(ctx, demand);
    case 'request_supplements':
      return {
        supplements_reply: null,
        supplements_request: (await censorOf(ctx, demand))(demand.supplements_request ?? ''),
      };
    case 'accept':
    case 'refuse':
    case 'conclude':
    case 'reject':
      return decide(ctx, demand, step);
    case 'appeal':
      return {
        round: demand.round + 1,
        decision: DECISION.appeal,
        outcome: null,
        reason: null,
        decided_on: null,
        appeal_until: null,
        disagreement: false,
      };
    case 'withdraw':
      return demand.decision === DECISION.appeal
        ? firstRoundDecision(ctx, demand)
        : { withdrawn: true };
    default:
      return {};
  }
}

/** Whom and what the demand concerns: conflicts of interest are sought against these. */
async function partiesTo(ctx: Context, demand: DemandRecord): Promise<Input<DemandRecord>> {
  const applicant_id = holderOf(demand);
  const dossier = await loadDossier(ctx, { ...demand, applicant_id });
  const field = SUBJECTS[demand.type]?.field;
  return {
    applicant_id,
    people: [...new Set([...namedIn(dossier), ...(await staffOfSubject(ctx, dossier))])],
    ...(field && { [field]: subjectIdOf(dossier) }),
  };
}
