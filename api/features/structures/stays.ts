import { type Sql, raw } from 'makhbar/api';
import { achievementEntity, membershipEntity } from '../../generated/entities/index.ts';

/** The values of the `change_status` enumeration. Only an accepted membership counts anywhere. */
export const APPROVAL = { pending: 'pending', accepted: 'accepted', refused: 'refused' } as const;

/** The date on which the achievement with this alias counts. */
export function dateOfWork(work: string): Sql {
  return raw(`(${achievementEntity.computed.counted_on?.replaceAll('{row}', work)})`);
}

/** Whether the membership with this alias was in force on that achievement's date. */
export function coversWork(membership: string, work: string): Sql {
  const inForce = membershipEntity.inForce?.replaceAll('{row}', membership);
  return raw(`(${inForce?.replaceAll('{date}', dateOfWork(work).compile().text)})`);
}
