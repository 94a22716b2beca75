import RefreshIcon from '@mui/icons-material/RefreshOutlined';
import { Alert, Button, Stack, Typography } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import {
  Columns,
  Loaded,
  Panel,
  Row,
  type Schemas,
  api,
  unwrap,
  useAction,
  useText,
} from 'makhbar/admin';
import { formatDate, toWallClock } from 'makhbar/model';
import type { ReactNode } from 'react';
import { texts } from './texts.ts';

/** What each outside source last said of a researcher. */
export function OutsideFigures({ record: { id } }: { record: { id: number } }): ReactNode {
  const query = useQuery({
    queryKey: ['searchers', id, 'figures'],
    queryFn: () => unwrap(api.GET('/api/v1/searchers/{id}/figures', { params: { path: { id } } })),
  });
  return (
    <Loaded query={query}>
      {(all) => (
        <Columns min={380}>
          {all.map((figures) => (
            <SourcePanel key={figures.source} id={id} figures={figures} />
          ))}
        </Columns>
      )}
    </Loaded>
  );
}

function SourcePanel({
  id,
  figures,
}: {
  id: number;
  figures: Schemas['OutsideFigures'];
}): ReactNode {
  const t = useText();
  const { source, fetched_at, obstacle, last_failure } = figures;
  const refresh = useAction(
    () =>
      unwrap(
        api.POST('/api/v1/searchers/{id}/refresh/{source}', { params: { path: { id, source } } }),
      ),
    texts.refreshed,
  );
  const button = figures.can_refresh && (
    <Button
      startIcon={<RefreshIcon />}
      loading={refresh.isPending}
      onClick={() => refresh.mutate()}
    >
      {t(texts.refresh)}
    </Button>
  );
  const numbers = [
    [texts.publications, figures.publication_count],
    [texts.citations, figures.citations],
    [texts.hIndex, figures.h_index],
  ] as const;
  return (
    <Panel title={figures.source_name} actions={button}>
      <Stack spacing={1}>
        <Row>
          {numbers.map(
            ([label, value], at) =>
              value !== null && (
                <Stack key={at} sx={{ minWidth: 96 }}>
                  <Typography sx={{ fontSize: '1.6em', fontWeight: 600 }}>{value}</Typography>
                  <Typography variant="body2" color="textSecondary">
                    {t(label)}
                  </Typography>
                </Stack>
              ),
          )}
        </Row>
        <Typography variant="body2" color="textSecondary">
          {fetched_at
            ? t(texts.fetchedOn, { date: formatDate(toWallClock(fetched_at)) })
            : t(texts.neverFetched)}{' '}
          {obstacle?.message}
        </Typography>
        {last_failure && !obstacle && <Alert severity="warning">{last_failure.message}</Alert>}
      </Stack>
    </Panel>
  );
}
