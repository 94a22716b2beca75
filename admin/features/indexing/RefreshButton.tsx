import RefreshIcon from '@mui/icons-material/RefreshOutlined';
import { Button } from '@mui/material';
import { type Schemas, api, unwrap, useAction, useText } from 'makhbar/admin';
import type { ReactNode } from 'react';
import { texts } from './texts.ts';

/** Asks an outside source for a researcher's figures now. */
export function RefreshButton({
  searcherId: id,
  figures: { source, can_refresh },
}: {
  searcherId: number;
  figures: Schemas['OutsideFigures'];
}): ReactNode {
  const t = useText();
  const refresh = useAction(
    () =>
      unwrap(
        api.POST('/api/v1/searchers/{id}/refresh/{source}', { params: { path: { id, source } } }),
      ),
    texts.refreshed,
  );
  return (
    can_refresh && (
      <Button
        variant="outlined"
        startIcon={<RefreshIcon />}
        loading={refresh.isPending}
        onClick={() => refresh.mutate()}
      >
        {t(texts.refresh)}
      </Button>
    )
  );
}
