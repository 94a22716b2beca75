import { Ltr } from 'makhbar/admin';
import { formatDate } from 'makhbar/model';
import type { ReactNode } from 'react';

export function Day({ date }: { date: string | null }): ReactNode {
  return date === null ? '—' : <Ltr>{formatDate(date)}</Ltr>;
}
