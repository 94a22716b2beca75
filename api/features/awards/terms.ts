// A project as an amendment finds it, and how that differs from what the amendment asks.
import { type Context, asSystem, findRecords, getRecord, invalidField } from 'makhbar/api';
import {
  type Label,
  enumLabel,
  formatDate,
  formatMoney,
  joinLabels,
  mapLanguages,
  pairLabel,
  today,
} from 'makhbar/model';
import type { ContractRecord } from '../../../model/generated/entities/contract.ts';
import type { ParticipationRecord } from '../../../model/generated/entities/participation.ts';
import type { ProjectRecord } from '../../../model/generated/entities/project.ts';
import type { ProjectAmendmentRecord } from '../../../model/generated/entities/project_amendment.ts';
import { amendmentTopicEnum } from '../../../model/generated/enums/amendment_topic.ts';
import {
  participationEntity,
  projectEntity,
  searcherEntity,
} from '../../generated/entities/index.ts';
import { openContractsOf } from './funding.ts';
import { texts } from './texts.ts';

export type Amendment = ProjectAmendmentRecord;

export interface Terms {
  project: ProjectRecord;
  /** The open one that ends last. */
  contract: ContractRecord;
  /** Those that last until today, or until the project's end. */
  participations: ParticipationRecord[];
  members: number[];
}

export async function termsOf(outer: Context, project_id: number): Promise<Terms> {
  const ctx = asSystem(outer);
  const project = await getRecord(ctx, projectEntity, project_id);
  const [contract] = await openContractsOf(ctx, project_id);
  if (!contract) throw invalidField('project_id', texts.notFunded);
  const day = project.end_date && project.end_date < today() ? project.end_date : today();
  const all = await findRecords(ctx, participationEntity, { project_id });
  const participations = all.filter(({ end_date }) => (end_date ?? day) >= day);
  const members = [
    project.leader_id ?? [],
    participations.map(({ searcher_id }) => searcher_id),
  ].flat();
  return { project, contract, participations, members: [...new Set(members)] };
}

export function membersAfter(
  { members }: Terms,
  { leader_id, joining, leaving }: Amendment,
): number[] {
  return [...new Set([members, joining, leader_id ?? []].flat())].filter(
    (id) => !leaving.includes(id),
  );
}

/** Each difference in words, for the officer who approves it and for its paper. */
export async function changesOf(
  ctx: Context,
  terms: Terms,
  asked: Amendment,
): Promise<Amendment['changes']> {
  const { project, contract, members } = terms;
  const after = membersAfter(terms, asked);
  const people = await findRecords(asSystem(ctx), searcherEntity, { id: [...members, ...after] });
  const names = (ids: (number | null)[]): Label =>
    joinLabels(people.filter(({ id }) => ids.includes(id)).map(({ display }) => display));
  const day = (date: string | null): Label => mapLanguages(() => (date ? formatDate(date) : ''));
  const money = (amount: string): Label =>
    mapLanguages((language) => formatMoney(amount, language));
  const topics: [topic: string, was: Label, becomes: Label][] = [
    [
      'title',
      project.display,
      pairLabel(asked.title_fr ?? project.title_fr, asked.title_ar ?? project.title_ar),
    ],
    ['start', day(project.start_date), day(asked.start_date ?? project.start_date)],
    ['end', day(project.end_date), day(asked.end_date ?? project.end_date)],
    ['leader', names([project.leader_id]), names([asked.leader_id ?? project.leader_id])],
    ['members', names(members), names(after)],
    ['amount', money(contract.amount), money(asked.amount ?? contract.amount)],
  ];
  return topics
    .filter(([, was, becomes]) => was.fr !== becomes.fr || was.ar !== becomes.ar)
    .map(([topic, was, becomes]) => ({
      topic_fr: enumLabel(amendmentTopicEnum, topic).fr,
      topic_ar: enumLabel(amendmentTopicEnum, topic).ar,
      topic_en: enumLabel(amendmentTopicEnum, topic).en ?? null,
      was_fr: was.fr,
      was_ar: was.ar,
      was_en: was.en ?? null,
      becomes_fr: becomes.fr,
      becomes_ar: becomes.ar,
      becomes_en: becomes.en ?? null,
    }));
}
