import { Alert, Stack, Typography } from '@mui/material';
import { Columns, Loaded, Panel, Row, type Schemas, useText } from 'makhbar/admin';
import { formatDate, toWallClock } from 'makhbar/model';
import type { ReactNode } from 'react';
import { RefreshButton } from './RefreshButton.tsx';
import { texts } from './texts.ts';
import { useOutsideFigures } from './useOutsideFigures.ts';

export function OutsideFigures({ record: { id } }: { record: { id: number } }): ReactNode {
  return (
    <Loaded query={useOutsideFigures(id)}>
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
  const { fetched_at, obstacle, last_failure } = figures;
  const numbers = [
    [texts.publications, figures.publication_count],
    [texts.citations, figures.citations],
    [texts.hIndex, figures.h_index],
  ] as const;
  return (
    <Panel
      title={figures.source_name}
      actions={<RefreshButton searcherId={id} figures={figures} />}
    >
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
