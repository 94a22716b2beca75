import type { Entity, Hooks } from 'makhbar/api';
import { type AnyRecord, type Field, type Values, findField } from 'makhbar/model';
import {
  achievementEntity,
  demandEntity,
  laboratoryEntity,
  projectEntity,
  searcherEntity,
} from '../../generated/entities/index.ts';
import { STATUS as ACHIEVEMENT } from '../achievements/public.ts';
import { STATUS as DEMAND } from '../demands/public.ts';
import { type Dimension, byAuthors, byField, byWilaya, byYear } from './dimensions.ts';
import { JOURNAL_GROUPINGS } from './journals.ts';
import { texts } from './texts.ts';

/** What is counted, and the ways in which it can be split. */
export interface Subject {
  entity: Entity;
  /** The list filter that says which records count at all. */
  base?: Values;
  dimensions: Record<string, Dimension>;
  /** Offered to tables too. */
  groupings?: Hooks<AnyRecord>['groupings'];
}

const workplace = byField(searcherEntity, 'establishments');
const people = {
  establishment: workplace,
  wilaya: byWilaya(workplace),
  domain: byField(searcherEntity, 'domains'),
  grade: byField(searcherEntity, 'grade_id'),
  gender: byField(searcherEntity, 'gender'),
};

const fieldOfWork = (name: string): Field => findField(achievementEntity, name) as Field;

export const ACHIEVEMENTS: Subject = {
  entity: achievementEntity,
  base: { status: ACHIEVEMENT.validated },
  groupings: JOURNAL_GROUPINGS,
  dimensions: {
    year: byYear(achievementEntity, 'year', texts.year),
    family: byField(achievementEntity, 'family'),
    journal_class: {
      field: fieldOfWork('journal_class'),
      ...JOURNAL_GROUPINGS.journal_class,
      sparse: true,
    },
    establishment: byAuthors(people.establishment),
    wilaya: byAuthors(people.wilaya),
    domain: byAuthors(people.domain),
    type: { field: fieldOfWork('type'), ...JOURNAL_GROUPINGS.ranked_type },
    grade: byAuthors(people.grade, texts.authorGrade),
    gender: byAuthors(people.gender, texts.authorGender),
  },
};

export const SUBJECTS: Subject[] = [
  ACHIEVEMENTS,
  {
    entity: searcherEntity,
    dimensions: { ...people, quality: byField(searcherEntity, 'quality') },
  },
  {
    entity: laboratoryEntity,
    dimensions: {
      year: byYear(laboratoryEntity, 'creation_date', texts.yearCreated),
      ...placesOf(laboratoryEntity),
    },
  },
  {
    entity: projectEntity,
    dimensions: {
      year: byYear(projectEntity, 'start_date', texts.yearStarted),
      type: byField(projectEntity, 'type'),
      ...placesOf(projectEntity),
    },
  },
  {
    entity: demandEntity,
    base: { status_neq: DEMAND.draft },
    dimensions: {
      year: byYear(demandEntity, 'submitted_at', texts.yearSubmitted),
      type: byField(demandEntity, 'type'),
      status: byField(demandEntity, 'status'),
      decision: byField(demandEntity, 'decision'),
      ...placesOf(demandEntity),
    },
  },
];

function placesOf(entity: Entity): Record<string, Dimension> {
  const establishment = byField(entity, 'establishment_id');
  return {
    establishment,
    wilaya: byWilaya(establishment),
    domain: byField(entity, 'domains'),
    agency: byField(entity, 'agency_id'),
  };
}
