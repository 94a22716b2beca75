import { Alert, Avatar, Box, Stack, Typography } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import {
  EmptyState,
  Facts,
  Loaded,
  Ltr,
  Panel,
  Row,
  type Schemas,
  SimpleTable,
  api,
  unwrap,
  useText,
} from 'makhbar/admin';
import { formatInstant } from 'makhbar/model';
import type { ReactNode } from 'react';
import { achievementField } from '../achievements/public.ts';
import { RefreshButton } from '../indexing/public.ts';
import { DetailsDialog } from './DetailsDialog.tsx';
import { texts } from './texts.ts';

type Figures = Schemas['OutsideFigures'];

/** The last known figures. Opening it calls no outside service. */
export function ScholarDialog({
  searcherId: id,
  onClose,
}: {
  searcherId: number;
  onClose(): void;
}): ReactNode {
  const t = useText();
  const query = useQuery({
    queryKey: ['searchers', id, 'scholar'],
    queryFn: () => unwrap(api.GET('/api/v1/searchers/{id}/scholar', { params: { path: { id } } })),
  });
  return (
    <DetailsDialog title={t(texts.scholar)} onClose={onClose}>
      <Loaded query={query}>
        {(figures) => {
          const trouble = figures.obstacle ?? figures.last_failure;
          return (
            <Stack spacing={2}>
              {trouble && (
                <Alert severity={figures.obstacle ? 'info' : 'warning'}>{trouble.message}</Alert>
              )}
              {figures.fetched_at ? (
                <Known figures={figures} fetchedAt={figures.fetched_at} />
              ) : (
                <EmptyState title={t(texts.neverFetched)} />
              )}
              <Row>
                <RefreshButton searcherId={id} figures={figures} />
              </Row>
            </Stack>
          );
        }}
      </Loaded>
    </DetailsDialog>
  );
}

function Known({
  figures: { photo_url, citations, h_index, publications },
  fetchedAt,
}: {
  figures: Figures;
  fetchedAt: string;
}): ReactNode {
  const t = useText();
  return (
    <>
      <Panel>
        <Box
          sx={{ display: 'grid', gap: 3, gridTemplateColumns: 'auto 1fr', alignItems: 'center' }}
        >
          <Avatar src={photo_url ?? undefined} alt="" sx={{ width: 72, height: 72 }} />
          <Facts
            facts={[
              { label: t(texts.citations), value: <b>{citations ?? '—'}</b> },
              { label: t(texts.hIndex), value: <b>{h_index ?? '—'}</b> },
              { label: t(texts.fetchedOn), value: <Ltr>{formatInstant(fetchedAt)}</Ltr> },
            ]}
          />
        </Box>
      </Panel>
      <Panel flush title={t(texts.publications)}>
        <SimpleTable
          label={t(texts.publications)}
          rows={publications}
          columns={[
            {
              title: t(achievementField('title').label),
              render: ({ title, authors, venue }) => (
                <>
                  <bdi>{title}</bdi>
                  <Typography variant="body2" color="textSecondary">
                    <bdi>{[authors, venue].filter(Boolean).join(' · ')}</bdi>
                  </Typography>
                </>
              ),
            },
            { title: t(achievementField('year').label), render: ({ year }) => year },
            { title: t(texts.citations), numeric: true, render: (work) => work.citations },
          ]}
        />
      </Panel>
    </>
  );
}
