import { Alert } from '@mui/material';
import { useText } from 'makhbar/admin';
import type { ReactNode } from 'react';
import type { Ranked } from './ranked.ts';
import { texts } from './texts.ts';

/** What to know before deciding: the demands that are still to come, and each tie that is split. */
export function RankingWarnings({ rows, pending }: { rows: Ranked[]; pending: number }): ReactNode {
  const t = useText();
  const tied = rows.filter(({ split_tie }) => split_tie);
  return (
    <>
      {pending > 0 && <Alert severity="warning">{t(texts.pending, { count: pending })}</Alert>}
      {[...new Set(tied.map(({ rank }) => rank))].map((rank) => (
        <Alert key={rank} severity="warning">
          {t(texts.splitTie, { count: tied.filter((row) => row.rank === rank).length, rank })}
        </Alert>
      ))}
    </>
  );
}
