import type { SettingRecord } from '../../../model/generated/entities/setting.ts';

type Dates = Pick<SettingRecord, 'registration_opens_on' | 'registration_closes_on'>;

/** Both days count. A missing date sets no bound. */
export function isOpen(
  { registration_opens_on: first, registration_closes_on: last }: Dates,
  day: string,
): boolean {
  return (first ?? day) <= day && day <= (last ?? day);
}
