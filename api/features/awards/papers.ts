// The convention of a contract, and the paper of an approved amendment.
import {
  type Context,
  type PdfBlock,
  type PdfColumn,
  asSystem,
  findRecords,
  getRecord,
  isCurrent,
  refused,
  sql,
} from 'makhbar/api';
import {
  type Label,
  type Text,
  enumLabel,
  findField,
  formatDate,
  formatLongDate,
  formatMoney,
  mapLanguages,
  pairLabel,
  pairValue,
  sumMoney,
} from 'makhbar/model';
import type { ContractRecord } from '../../../model/generated/entities/contract.ts';
import { amendmentTopicEnum } from '../../../model/generated/enums/amendment_topic.ts';
import {
  budgetChapterEntity,
  contractEntity,
  establishmentEntity,
  mandateEntity,
  projectAmendmentEntity,
  projectEntity,
  projectMilestoneEntity,
  searcherEntity,
} from '../../generated/entities/index.ts';
import { BY_HAND, type PaperKind, type Say } from '../papers/public.ts';
import { AMENDMENT, CONVENTION, paperTexts as texts } from './paperTexts.ts';

const CHANGE = { fields: findField(projectAmendmentEntity, 'changes')?.fields ?? [] };

const inFull = (date: string): Label => mapLanguages((language) => formatLongDate(date, language));

export const convention: PaperKind = {
  kind: 'convention',
  entity: contractEntity,
  title: texts.convention,
  template: CONVENTION,
  fields: {
    beneficiary: texts.beneficiary,
    establishment: texts.establishment,
    leader: texts.leader,
    amount: texts.amount,
    start: texts.start,
    end: texts.end,
  },
  async paperOf(ctx, id) {
    const contract = await getRecord(ctx, contractEntity, id);
    const { plan, project_id, signed_on } = contract;
    const { establishmentId, establishment, leader } = await partiesTo(ctx, contract);
    const milestones = project_id
      ? await findRecords(asSystem(ctx), projectMilestoneEntity, { project_id }, ['due_on', 'ASC'])
      : [];
    // The chapters of later years may not exist yet.
    const chapters = await findRecords(
      asSystem(ctx),
      budgetChapterEntity,
      { code: plan.map((line) => line.chapter) },
      ['year', 'DESC'],
    );
    const chapterOf = (
      { chapter: code, year }: ContractRecord['plan'][number],
      say: Say,
    ): string => {
      const chapter = chapters.find((one) => one.code === code && one.year <= year);
      return chapter ? `${code} · ${say(pairValue(budgetChapterEntity, 'name', chapter))}` : code;
    };
    const beneficiary = pairLabel(contract.beneficiary_fr, contract.beneficiary_ar);
    const amount = mapLanguages((language) => formatMoney(contract.amount, language));
    const [start, end] = [inFull(contract.start_date), inFull(contract.end_date)];
    return {
      recordId: id,
      agencyId: contract.agency_id,
      establishmentId,
      number: contract.number ?? String(id),
      // Until it is signed, it follows its contract and its template.
      revision: signed_on ? undefined : 'content',
      title: texts.convention,
      values: { beneficiary, establishment, leader, amount, start, end },
      facts: [
        { label: texts.beneficiary, value: beneficiary },
        { label: texts.amount, value: amount },
        { label: texts.end, value: end },
      ],
      cosignatory: [texts.forBeneficiary, establishment, leader],
      content: (say, language) => [
        ...table(
          say,
          texts.plan,
          [[texts.year], [texts.chapter, 1], [texts.purpose, 1], [texts.amount, undefined, 'end']],
          plan.map((line) => [
            String(line.year),
            chapterOf(line, say),
            line.purpose ?? '',
            formatMoney(line.amount, language),
          ]),
          [
            say(texts.total),
            '',
            '',
            formatMoney(sumMoney(plan.map((line) => line.amount)), language),
          ],
        ),
        ...table(
          say,
          texts.milestones,
          [[texts.task, 1], [texts.deliverable, 1], [texts.dueOn]],
          milestones.map(({ task, deliverable, due_on }) => [
            task,
            deliverable ?? '',
            due_on ? formatDate(due_on) : '',
          ]),
        ),
      ],
    };
  },
};

export const amendmentPaper: PaperKind = {
  kind: 'amendment',
  entity: projectAmendmentEntity,
  title: texts.amendment,
  template: AMENDMENT,
  fields: {
    project: texts.project,
    contract: texts.contract,
    establishment: texts.establishment,
    date: texts.approvedOn,
  },
  async paperOf(ctx, id) {
    const { project_id, number, decided_on, changes } = await getRecord(
      ctx,
      projectAmendmentEntity,
      id,
    );
    if (!number || !decided_on) throw refused('wrong_state', texts.notApproved);
    const { display } = await getRecord(asSystem(ctx), projectEntity, project_id);
    const [contract] = await findRecords(asSystem(ctx), contractEntity, { project_id }, [
      'end_date',
      'DESC',
    ]);
    if (!contract) throw refused('wrong_state', texts.notApproved);
    const { establishmentId, establishment, leader } = await partiesTo(ctx, contract);
    const rows = changes.map(
      (row) =>
        [
          pairValue(CHANGE, 'topic', row),
          pairValue(CHANGE, 'was', row),
          pairValue(CHANGE, 'becomes', row),
        ] as const,
    );
    // It names the project as the convention that it changes does.
    const { fr: title } = enumLabel(amendmentTopicEnum, 'title');
    const project = rows.find(([topic]) => topic.fr === title)?.[1] ?? display;
    return {
      recordId: id,
      agencyId: contract.agency_id,
      establishmentId,
      number,
      date: decided_on,
      title: texts.amendment,
      values: { project, contract: contract.display, establishment, date: inFull(decided_on) },
      facts: [
        { label: texts.project, value: project },
        ...rows.map(([label, , value]) => ({ label, value })),
      ],
      cosignatory: [texts.forBeneficiary, establishment, leader],
      content: (say) =>
        table(
          say,
          undefined,
          [[texts.topic], [texts.was, 1], [texts.becomes, 1]],
          rows.map((row) => row.map((cell) => say(cell))),
        ),
    };
  },
};

async function partiesTo(
  ctx: Context,
  { laboratory_id, project_id, mixed_team_id, manifestation_id }: ContractRecord,
): Promise<{ establishmentId?: number; establishment: Label; leader: Label }> {
  const ids = await ctx.db.row<{ establishment_id: number | null; leader_id: number | null }>(sql`
    select establishment_id, leader_id from project where id = ${project_id}
    union all select establishment_id, leader_id from mixed_team where id = ${mixed_team_id}
    union all select establishment_id, organiser_id from manifestation where id = ${manifestation_id}
    union all select establishment_id, (select searcher_id from mandate t where laboratory_id = l.id and ${isCurrent(mandateEntity)} limit 1)
      from laboratory l where id = ${laboratory_id}`);
  const [establishment] = await findRecords(asSystem(ctx), establishmentEntity, {
    id: ids?.establishment_id ?? [],
  });
  const [leader] = await findRecords(asSystem(ctx), searcherEntity, { id: ids?.leader_id ?? [] });
  // What the registry lacks is written in by hand.
  const blank = pairLabel(BY_HAND, null);
  return {
    establishmentId: establishment?.id,
    establishment: establishment?.display ?? blank,
    leader: leader?.display ?? blank,
  };
}

function table(
  say: Say,
  caption: Text | undefined,
  titles: [title: Text, width?: number, align?: PdfColumn['align']][],
  rows: string[][],
  total?: string[],
): PdfBlock[] {
  if (rows.length === 0) return [];
  const columns = titles.map(([title, width, align]) => ({ title: say(title), width, align }));
  return [
    ...(caption ? [{ kind: 'paragraph', strong: true, text: say(caption) } as const] : []),
    { kind: 'table', columns, rows, total },
  ];
}
