import PlayIcon from '@mui/icons-material/PlayArrowOutlined';
import { Button, Stack, Typography } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import {
  Columns,
  Loaded,
  Page,
  Panel,
  RecordList,
  Row,
  StatusChip,
  api,
  defineScreen,
  unwrap,
  useAction,
  useCan,
  usePolling,
  useText,
} from 'makhbar/admin';
import type { ReactNode } from 'react';
import { useGetList } from 'react-admin';
import { indexingRunModel } from '../../../model/generated/entities/indexing_run.ts';
import { texts } from './texts.ts';

export default defineScreen(indexingRunModel, { views: { list: RobotPage } });

function RobotPage(): ReactNode {
  const t = useText();
  const sources = useQuery({
    queryKey: ['indexing', 'sources'],
    queryFn: () => unwrap(api.GET('/api/v1/indexing/sources')),
  });
  const start = useAction(() => unwrap(api.POST('/api/v1/indexing/start')), texts.started);
  const isRunning = Boolean(
    useGetList(indexingRunModel.resource, { filter: { status: 'running' } }).total,
  );
  usePolling(isRunning);
  const button = useCan()('indexing-runs.start') && (
    <Button
      variant="contained"
      startIcon={<PlayIcon />}
      loading={start.isPending}
      onClick={() => start.mutate()}
      disabled={isRunning || !sources.data?.some(({ obstacle }) => !obstacle)}
    >
      {t(texts.start)}
    </Button>
  );
  return (
    <Page title={t(indexingRunModel.plural)} subtitle={t(texts.help)} actions={button}>
      <Loaded query={sources}>
        {(all) => (
          <Columns min={220}>
            {all.map(({ source, source_name, obstacle, identified, fetched }) => (
              <Panel key={source}>
                <Stack spacing={1}>
                  <Row spread>
                    <Typography variant="h2">{source_name}</Typography>
                    <StatusChip
                      label={t(obstacle ? texts.inactive : texts.active)}
                      tone={obstacle ? 'warning' : 'success'}
                    />
                  </Row>
                  <Typography variant="body2">
                    {t(texts.coverage, { identified, fetched })}
                  </Typography>
                  {obstacle && (
                    <Typography variant="body2" color="textSecondary">
                      {obstacle.message}
                    </Typography>
                  )}
                </Stack>
              </Panel>
            ))}
          </Columns>
        )}
      </Loaded>
      <RecordList resource={indexingRunModel.resource} inAddress emptyHelp={t(texts.noRuns)} />
    </Page>
  );
}
