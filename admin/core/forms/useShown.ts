import type { BaseRecord } from 'makhbar/model';
import { useState } from 'react';

export type ShownRecord = Pick<BaseRecord, 'id' | 'display'> & { version?: number };

/**
 * Those of `records` that were there when a dialog opened, each at the version that it had then.
 * The page behind may fetch newer ones, which the user has not read.
 */
export function useShown(records: ShownRecord[] = []): ShownRecord[] {
  const [opened] = useState(records);
  return opened.filter(({ id }) => records.some((record) => record.id === id));
}
