import AddIcon from '@mui/icons-material/AddOutlined';
import { Button, Card, Typography } from '@mui/material';
import type { AnyRecord, Values } from 'makhbar/model';
import { type ReactNode, Suspense } from 'react';
import { ListBase, Pagination, type SortPayload, useListContext } from 'react-admin';
import { Link } from 'react-router-dom';
import { useBlueprint, useResource } from '../blueprint.ts';
import { useText } from '../i18n/useText.ts';
import { EmptyState, ErrorState, Loading } from '../parts/states.tsx';
import { useCan } from '../session/session.ts';
import { texts as common } from '../texts.ts';
import { BulkActions, useBulkActions } from './BulkActions.tsx';
import { ColumnChooser, useColumns } from './ColumnChooser.tsx';
import { FilterBar } from './FilterBar.tsx';
import { RecordTable } from './RecordTable.tsx';
import { texts } from './texts.ts';
import { useNearMatches } from './useNearMatches.ts';

export interface RecordListProps {
  resource: string;
  /** Always applied, and not shown. */
  filter?: Values;
  /** What "Add" fills in beforehand; false removes the button. */
  preset?: Values | false;
  columns?: string[];
  sort?: SortPayload;
  /** Keeps the filters and the page in the address. At most one list on a screen may. */
  inAddress?: boolean;
  actions?: ReactNode;
  /** Buttons at the end of each row. */
  rowActions?(record: AnyRecord): ReactNode;
  /** What to say when there is nothing. */
  emptyHelp?: string;
}

export function listPath(resource: string, filter: Values): string {
  return `/${resource}?${new URLSearchParams({ filter: JSON.stringify(filter) })}`;
}

export function createPath(resource: string, preset?: Values): string {
  return `/${resource}/create${preset ? `?${new URLSearchParams({ source: JSON.stringify(preset) })}` : ''}`;
}

/** A resource's list with search, filters, column choice, bulk steps and paging. */
export function RecordList(props: RecordListProps): ReactNode {
  const { resource, filter, sort, inAddress } = props;
  const { model } = useResource(resource);
  return (
    <ListBase
      resource={resource}
      filter={filter}
      sort={sort ?? model.sort}
      perPage={inAddress ? 25 : 10}
      disableSyncWithLocation={!inAddress}
      storeKey={false}
      queryOptions={{ onError: () => undefined }}
    >
      <ListCard {...props} />
    </ListBase>
  );
}

function ListCard({
  resource,
  filter = {},
  preset,
  columns: given,
  inAddress,
  actions,
  rowActions,
  emptyHelp,
}: RecordListProps): ReactNode {
  const t = useText();
  const { model, screen } = useResource(resource);
  const list = useListContext<AnyRecord>();
  const { data, total, error, filterValues, sort, refetch, meta, isPlaceholderData } = list;
  const { near, isLoading } = useNearMatches(
    resource,
    { ...filterValues, ...filter },
    sort,
    data?.length === total && !isPlaceholderData ? data : undefined,
  );
  const fixed = Object.keys(filter).filter((name) => !Array.isArray(filter[name]));
  const usual = given ?? screen.columns?.({ ...filterValues, ...filter }) ?? model.columns;
  const columns = useColumns(
    model,
    usual.filter((name) => !fixed.includes(name)),
  );
  const canCreate =
    useCan()(`${resource}.create`) && model.operations.includes('create') && preset !== false;
  const shared = useBlueprint().features.flatMap((feature) => feature.listActions ?? []);
  const { isSelectable } = useBulkActions(model, screen);
  const isFiltered = Object.keys(filterValues).length > 0;
  return (
    <Card>
      <FilterBar model={model} fixed={fixed}>
        <ColumnChooser model={model} columns={columns} />
        {[...(inAddress ? shared : []), ...(screen.listActions ?? [])].map((Action, index) => (
          <Suspense key={index}>
            <Action model={model} />
          </Suspense>
        ))}
        {actions}
        {canCreate && (
          <Button
            variant="contained"
            startIcon={<AddIcon />}
            component={Link}
            to={createPath(resource, preset)}
            state={{ returns: !inAddress }}
          >
            {t(common.add)}
          </Button>
        )}
      </FilterBar>
      {isSelectable && <BulkActions model={model} screen={screen} />}
      {error ? (
        <ErrorState error={error} onRetry={refetch} />
      ) : !data || (data.length === 0 && isLoading) ? (
        <Loading />
      ) : data.length === 0 ? (
        near.length === 0 && (
          <EmptyState
            title={t(isFiltered ? common.noResult : texts.empty)}
            help={
              isFiltered
                ? t(texts.emptySearch)
                : (emptyHelp ?? t(canCreate ? texts.emptyCreate : texts.emptyWait))
            }
          />
        )
      ) : (
        <>
          <RecordTable
            {...{ model, screen, isSelectable, rowActions }}
            records={data}
            columns={columns.shown}
          />
          <Pagination
            rowsPerPageOptions={[10, 25, 50, 100]}
            {...(meta?.approximate && {
              labelDisplayedRows: (rows: { from: number; to: number; count: number }) =>
                t(texts.about, rows),
            })}
          />
        </>
      )}
      {near.length > 0 && (
        <section aria-label={t(texts.nearMatches)}>
          <Typography
            variant="h3"
            component="h2"
            sx={{ p: 1.5, borderTop: 1, borderColor: 'divider' }}
          >
            {t(total === 0 ? texts.onlyNear : texts.nearMatches)}
          </Typography>
          <RecordTable
            {...{ model, screen, rowActions }}
            records={near}
            columns={columns.shown}
            isSelectable={false}
          />
        </section>
      )}
    </Card>
  );
}
