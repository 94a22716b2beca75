import DownloadIcon from '@mui/icons-material/FileDownloadOutlined';
import { Button, Tab, Tabs } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import {
  Columns,
  Count,
  Loaded,
  Page,
  Panel,
  Tile,
  api,
  download,
  listPath,
  unwrap,
  useAction,
  useDebounced,
  useText,
} from 'makhbar/admin';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { type Dimension, Filters, useFilter } from './Filters.tsx';
import { BreakdownChart } from './BreakdownChart.tsx';
import { texts } from './texts.ts';

/** The subject and its filters are in the address, so a view can be shared and come back to. */
export default function StatisticsPage(): ReactNode {
  const t = useText();
  const [parameters, setParameters] = useSearchParams();
  const query = useQuery({
    queryKey: ['statistics'],
    queryFn: () => unwrap(api.GET('/api/v1/statistics')),
  });
  const subject =
    query.data?.find(({ resource }) => resource === parameters.get('subject')) ?? query.data?.[0];
  const filter = JSON.stringify(useFilter());
  function open(chosen: string): void {
    // `parameters` lags behind until the page is drawn again, so it would undo a tick just made.
    const all = new URLSearchParams(location.search).get('all');
    setParameters({ subject: chosen, ...(all && { all }) });
  }
  const save = useAction(() =>
    download(
      `/api/v1/statistics/${subject?.resource}/export?${new URLSearchParams({ format: 'xlsx', filter })}`,
    ),
  );
  return (
    <Page
      title={t(texts.statistics)}
      subtitle={t(texts.help)}
      actions={
        subject && (
          <Button
            variant="outlined"
            startIcon={<DownloadIcon />}
            loading={save.isPending}
            onClick={() => save.mutate()}
          >
            {t(texts.export)}
          </Button>
        )
      }
    >
      <Loaded query={query}>
        {(subjects) =>
          subject && (
            <>
              <Tabs
                value={subject.resource}
                onChange={(_, chosen: string) => open(chosen)}
                variant="scrollable"
                sx={{ borderBottom: 1, borderColor: 'divider' }}
              >
                {subjects.map(({ resource, label }) => (
                  <Tab key={resource} value={resource} label={t(label)} />
                ))}
              </Tabs>
              <Charts
                key={subject.resource}
                resource={subject.resource}
                dimensions={subject.dimensions as unknown as Dimension[]}
                filter={filter}
              />
            </>
          )
        }
      </Loaded>
    </Page>
  );
}

function Charts({
  resource,
  dimensions,
  filter: typed,
}: {
  resource: string;
  dimensions: Dimension[];
  filter: string;
}): ReactNode {
  const t = useText();
  const filter = useDebounced(typed);
  const total = useQuery({
    queryKey: ['statistics', resource, filter],
    queryFn: () =>
      unwrap(
        api.GET('/api/v1/statistics/{resource}', {
          params: { path: { resource }, query: { filter } },
        }),
      ),
  });
  return (
    <>
      <Filters dimensions={dimensions} />
      <Loaded query={total}>
        {(figure) => (
          <Tile
            label={t(figure.label)}
            value={<Count value={figure.count} />}
            to={listPath(resource, figure.filter)}
          />
        )}
      </Loaded>
      <Columns min={440}>
        {dimensions.map((dimension) => (
          <Chart key={dimension.name} {...{ resource, dimension, filter }} />
        ))}
      </Columns>
    </>
  );
}

function Chart({
  resource,
  dimension: { name, field },
  filter,
}: {
  resource: string;
  dimension: Dimension;
  filter: string;
}): ReactNode {
  const t = useText();
  const query = useQuery({
    queryKey: ['statistics', resource, filter, name],
    queryFn: () =>
      unwrap(
        api.GET('/api/v1/statistics/{resource}/by/{dimension}', {
          params: { path: { resource, dimension: name }, query: { filter } },
        }),
      ),
  });
  return (
    <Panel title={t(field.label)}>
      <Loaded query={query}>{(breakdown) => <BreakdownChart breakdown={breakdown} />}</Loaded>
    </Panel>
  );
}
