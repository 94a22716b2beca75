import { useRecords, useText } from 'makhbar/admin';
import type { ReactNode } from 'react';

/** A record's name, without a link. */
export function RecordName({ resource, id }: { resource: string; id: number }): ReactNode {
  const t = useText();
  const [record] = useRecords(resource, [id]).records;
  return record && <bdi>{t(record.display)}</bdi>;
}
