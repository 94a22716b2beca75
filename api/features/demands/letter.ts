// The decision letter, asked for by its own record or by its demand's.
import { type Context, type PdfBlock, asSystem, findRecord, getRecord, refused } from 'makhbar/api';
import {
  type Label,
  type Text,
  enumLabel,
  formatDate,
  formatMoney,
  mapLanguages,
} from 'makhbar/model';
import type { DemandDecisionRecord } from '../../../model/generated/entities/demand_decision.ts';
import { decisionEnum } from '../../../model/generated/enums/decision.ts';
import { outcomeEnum } from '../../../model/generated/enums/outcome.ts';
import {
  agencyEntity,
  demandDecisionEntity,
  demandEntity,
  submissionEntity,
} from '../../generated/entities/index.ts';
import { type Paper, type PaperKind, agencyInWords } from '../papers/public.ts';
import { contentOf } from './frozen.ts';
import { texts } from './paperTexts.ts';
import { paragraphs } from './receipt.ts';
import { DECISION, FIRST_ROUND } from './states.ts';

export const decisionLetter: PaperKind = {
  kind: 'decision',
  entity: demandDecisionEntity,
  title: texts.letter,
  template: mapLanguages(() => '{content}'),
  fields: {
    applicant: texts.addressee,
    campaign: texts.campaign,
    demand: texts.demand,
    title: texts.subject,
  },
  paperOf: letterOf,
};

export const latestLetter: PaperKind = {
  ...decisionLetter,
  entity: demandEntity,
  async paperOf(ctx, demand_id) {
    const decision = await findRecord(ctx, demandDecisionEntity, { demand_id }, ['id', 'DESC']);
    if (!decision) throw refused('undecided', texts.undecided);
    return letterOf(ctx, decision.id);
  },
};

async function letterOf(ctx: Context, id: number): Promise<Paper> {
  const system = asSystem(ctx);
  const decision = await getRecord(ctx, demandDecisionEntity, id);
  const { reason, reviews, granted_amount, outcome, appeal_until: until } = decision;
  const standard = decision.standard_reason as Label | null;
  const { applicant, campaign, title } = contentOf(
    await getRecord(system, submissionEntity, decision.submission_id),
  );
  const demand = await getRecord(system, demandEntity, decision.demand_id);
  const agency = agencyInWords(await getRecord(system, agencyEntity, demand.agency_id));
  const amount =
    granted_amount && mapLanguages((language) => formatMoney(granted_amount, language));
  return {
    recordId: id,
    agencyId: demand.agency_id,
    establishmentId: demand.establishment_id,
    number: decision.number,
    date: decision.decided_on,
    title: decision.round === FIRST_ROUND ? texts.letter : texts.letterOnAppeal,
    values: { applicant, campaign, title, demand: demand.number ?? '' },
    facts: [
      { label: texts.addressee, value: applicant },
      { label: texts.subject, value: title },
      {
        label: texts.decision,
        value: outcome
          ? enumLabel(outcomeEnum, outcome)
          : enumLabel(decisionEnum, decision.decision),
      },
      ...(amount ? [{ label: texts.amount, value: amount }] : []),
    ],
    content: (say) => [
      {
        kind: 'fields',
        items: [
          { label: say(texts.addressee), value: say(applicant) },
          { label: say(texts.campaign), value: say(campaign) },
          { label: say(texts.demand), value: demand.number },
          { label: say(texts.subject), value: say(title) },
        ],
      },
      { kind: 'heading', text: say(texts.decision) },
      {
        kind: 'paragraph',
        strong: true,
        text: say(verdictOf(decision), { agency, outcome: enumLabel(outcomeEnum, outcome) }),
      },
      ...paragraphs(amount ? say(texts.granted, { amount }) : false),
      { kind: 'heading', text: say(texts.reasons) },
      ...paragraphs(standard ? say(standard) : reason),
      ...reviews.flatMap(({ comment }, index): PdfBlock[] => [
        { kind: 'heading', text: say(texts.review, { number: index + 1 }) },
        ...paragraphs(comment),
      ]),
      ...(until ? [{ kind: 'heading' as const, text: say(texts.remedy) }] : []),
      ...paragraphs(until !== null && say(texts.mayAppeal, { date: formatDate(until) })),
    ],
  };
}

function verdictOf({ inadmissible, outcome, decision }: DemandDecisionRecord): Text {
  if (inadmissible) return texts.inadmissible;
  if (outcome !== null) return texts.concluded;
  return decision === DECISION.accepted ? texts.accepted : texts.refused;
}
