import { Pagination } from '@mui/material';
import { useAddress } from 'makhbar/admin';
import type { ReactNode } from 'react';

/** Also the most that one bulk decision takes. */
const PAGE_ROWS = 100;

/** A page of a list that is held whole, and its pager. The page is in the address, for Back to find. */
export function usePaging<Row>(rows: Row[]): [Row[], ReactNode] {
  const [parameters, change] = useAddress();
  const count = Math.ceil(rows.length / PAGE_ROWS);
  const page = Math.max(1, Math.min(Number.parseInt(parameters.get('page') ?? '') || 1, count));
  function open(next: number): void {
    change({ page: next });
    window.scrollTo(0, 0);
  }
  return [
    rows.slice((page - 1) * PAGE_ROWS, page * PAGE_ROWS),
    count > 1 && (
      <Pagination count={count} page={page} onChange={(_, next) => open(next)} sx={{ p: 1.5 }} />
    ),
  ];
}
