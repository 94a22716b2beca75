import type { EvaluationRecord } from '../../../model/generated/entities/evaluation.ts';

type Status = EvaluationRecord['status'];

/** The expert still owes an answer or an opinion. */
export const PENDING: Status[] = ['invited', 'accepted'];

/** These fill one of the demand's seats. */
export const SEATED: Status[] = [...PENDING, 'finished'];
