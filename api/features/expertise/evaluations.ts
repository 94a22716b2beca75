import {
  type Context,
  asSystem,
  defineHooks,
  findRecord,
  getRecord,
  invalid,
  invalidField,
  loadForWrite,
  permittedIds,
  refused,
  sql,
  takeTransition,
} from 'makhbar/api';
import {
  type Input,
  type Problems,
  addDays,
  fill,
  formatDate,
  ruleTexts,
  today,
} from 'makhbar/model';
import type { EvaluationRecord } from '../../../model/generated/entities/evaluation.ts';
import { demandEntity, evaluationEntity, searcherEntity } from '../../generated/entities/index.ts';
import { requireQuestions } from '../campaigns/public.ts';
import { STATUS, campaignOf, mentions } from '../demands/public.ts';
import { countMissing, gradingOf } from '../grading/public.ts';
import { notify } from '../messages/public.ts';
import { invite, objectionTo, pageOf, settleInvitation, termsOf } from './invitation.ts';
import { loadPanel } from './panel.ts';
import { loadPaper, totalsOf } from './paper.ts';
import { settleRound } from './round.ts';
import { PENDING } from './states.ts';
import { texts } from './texts.ts';

const DAYS_AFTER_REOPENING = 7;

export const evaluationHooks = defineHooks(evaluationEntity, {
  lockedAfter: 'demand_id',
  restrict: ({ ctx, scope }) =>
    scope === 'self'
      ? undefined
      : sql`t.demand_id in (${permittedIds(ctx, demandEntity, 'follow')})`,

  async beforeWrite({ ctx, values, before, step }) {
    if (values.due_on && values.due_on !== before?.due_on && values.due_on < today())
      throw invalidField('due_on', texts.dueInPast);
    if (!before) return fillSeat(ctx, values);
    values.due_on ??= before.due_on;
    if (
      !step &&
      before.status === 'invited' &&
      (values.opinion ?? values.comment ?? values.recommendation)
    )
      throw refused('locked', texts.notInProgress);
    if (step === 'finish') {
      const { score, points } = totalsOf(await loadPaper(ctx, before), gradingOf(before));
      Object.assign(values, { score, points, finished_at: new Date().toISOString() });
    }
    if (step === 'reopen') {
      Object.assign(values, { score: null, points: null, finished_at: null });
      if (String(values.due_on) <= today()) values.due_on = addDays(today(), DAYS_AFTER_REOPENING);
    }
  },

  async afterWrite({ ctx, record, before, step }) {
    if (step && step !== 'accept') await settleRound(ctx, record.demand_id, step === 'reopen');
    if (step && step !== 'reopen') await settleInvitation(ctx, record);
    // The desk, which moves many dates as the server, tells each expert once.
    if (before && !step && !ctx.system && record.due_on !== before.due_on)
      await notify(ctx, {
        searcherIds: [record.expert_id],
        title: fill(texts.rescheduled, {
          number: record.number ?? '',
          date: formatDate(String(record.due_on)),
        }),
        path: pageOf(record.id),
        mail: true,
      });
    if (before) return;
    await invite(ctx, [record.expert_id], 1, String(record.due_on), record.id);
    if (record.replaces_id)
      await takeTransition(ctx, evaluationEntity, record.replaces_id, 'dismiss');
  },

  guards: {
    graded: ({ ctx, record }) => gapsIn(ctx, record),
    async undecided({ ctx, record }) {
      await loadForWrite(ctx, demandEntity, record.demand_id, 'follow');
      const { status, round } = await getRecord(ctx, demandEntity, record.demand_id);
      if (round !== record.round || status === STATUS.finished)
        throw refused('decided', texts.roundOver);
    },
  },

  effects: {
    reopen: ({ ctx, record }) =>
      notify(ctx, {
        searcherIds: [record.expert_id],
        title: fill(texts.reopened, { number: record.number ?? '' }),
        body: fill(texts.reopenedBody, {
          note: record.note ?? '',
          date: formatDate(String(record.due_on)),
        }),
        path: pageOf(record.id),
        mail: true,
      }),
    dismiss: ({ ctx, record }) =>
      notify(ctx, {
        searcherIds: [record.expert_id],
        title: fill(texts.dismissed, { number: record.number ?? '' }),
      }),
  },
});

/** Checks a new evaluation's expert, and gives it its terms. */
async function fillSeat(ctx: Context, values: Input<EvaluationRecord>): Promise<void> {
  const { demand_id, expert_id, replaces_id } = values;
  if (demand_id == null) throw invalidField('demand_id', ruleTexts.required);
  if (expert_id == null) throw invalidField('expert_id', ruleTexts.required);
  const { record } = await loadForWrite(ctx, demandEntity, demand_id, 'follow');
  const campaign = await campaignOf(ctx, { campaign_id: Number(record.campaign_id) });
  const panel = await loadPanel(ctx, campaign, [demand_id]);
  const [demand] = panel.demands;
  if (!demand) throw refused('wrong_state', texts.notUnderReview);
  await requireQuestions(ctx, campaign);
  const objection = objectionTo(
    demand,
    panel.experts.find(({ id }) => id === expert_id),
  );
  if (objection) throw invalid({ expert_id: objection });
  if (
    replaces_id &&
    !(await findRecord(ctx, evaluationEntity, { id: replaces_id, demand_id, status: PENDING }))
  )
    throw invalidField('replaces_id', texts.notReplaceable);
  const terms = termsOf(panel, demand);
  Object.assign(values, terms, { due_on: values.due_on ?? terms.due_on });
}

async function gapsIn(ctx: Context, evaluation: EvaluationRecord): Promise<Problems> {
  const problems: Problems = {};
  const left = countMissing(await loadPaper(ctx, evaluation), gradingOf(evaluation));
  if (left.answers) problems.answers = fill(texts.answersLeft, { count: left.answers });
  if (left.marks) problems.marks = fill(texts.marksLeft, { count: left.marks });
  if (left.opinions) problems.opinions = fill(texts.opinionsLeft, { count: left.opinions });
  const expert = await getRecord(asSystem(ctx), searcherEntity, evaluation.expert_id);
  if (mentions(evaluation.comment ?? '', expert)) problems.comment = fill(texts.signed);
  return problems;
}
