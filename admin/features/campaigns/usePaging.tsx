import { Pagination } from '@mui/material';
import { type ReactNode, useState } from 'react';

/** Also the most that one bulk decision takes. */
const PAGE_ROWS = 100;

/** A page of a list that is held whole, and its pager. */
export function usePaging<Row>(rows: Row[]): [Row[], ReactNode] {
  const [wanted, setPage] = useState(1);
  const count = Math.ceil(rows.length / PAGE_ROWS);
  const page = Math.max(1, Math.min(wanted, count));
  return [
    rows.slice((page - 1) * PAGE_ROWS, page * PAGE_ROWS),
    count > 1 && (
      <Pagination count={count} page={page} onChange={(_, next) => setPage(next)} sx={{ p: 1.5 }} />
    ),
  ];
}
