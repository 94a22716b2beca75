import { Pagination } from '@mui/material';
import { type ReactNode, useEffect } from 'react';

interface Props {
  page: number;
  perPage: number;
  total: number;
  onChange(page: number): void;
}

/** Pages of a queue. When the last page has been dealt with, it steps back. */
export function Pager({ page, perPage, total, onChange }: Props): ReactNode {
  const count = Math.max(1, Math.ceil(total / perPage));
  useEffect(() => {
    if (page > count) onChange(count);
  }, [page, count, onChange]);
  return (
    count > 1 && (
      <Pagination
        count={count}
        page={page}
        onChange={(_, next) => onChange(next)}
        sx={{ alignSelf: 'center' }}
      />
    )
  );
}
