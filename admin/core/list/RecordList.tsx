import AddIcon from '@mui/icons-material/AddOutlined';
import TableIcon from '@mui/icons-material/TableRowsOutlined';
import BoardIcon from '@mui/icons-material/ViewKanbanOutlined';
import { Button, Card, Skeleton, Typography } from '@mui/material';
import type { AnyRecord, Values } from 'makhbar/model';
import { type ReactNode, Suspense, lazy } from 'react';
import { ListBase, Pagination, type SortPayload, useListContext, useStore } from 'react-admin';
import { Link } from 'react-router-dom';
import { useBlueprint, useResource } from '../blueprint.ts';
import { useProspect } from '../data/useProspect.ts';
import { useText } from '../i18n/useText.ts';
import { Boundary } from '../parts/Boundary.tsx';
import { Slot } from '../parts/Slot.tsx';
import { EmptyState, ErrorState, Loading } from '../parts/states.tsx';
import { useCan } from '../session/session.ts';
import { texts as common } from '../texts.ts';
import type { ListTab } from '../types.ts';
import { ColumnChooser, useColumns } from './ColumnChooser.tsx';
import { FilterBar } from './FilterBar.tsx';
import { OutdatedAddress } from './OutdatedAddress.tsx';
import { RecordTable } from './RecordTable.tsx';
import { createPath } from './paths.ts';
import { activeTab, stateTabsOf } from './tabs.ts';
import { texts } from './texts.ts';
import { useBulkOffer } from './useBulkOffer.ts';
import { useNearMatches } from './useNearMatches.ts';
import { useRemembering } from './useRemembering.ts';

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
  /** The tabs above a list that is in the address. By default, the states of its workflow. */
  tabs?: ListTab[];
  /** What to say when there is nothing. */
  emptyHelp?: string;
}

const Board = lazy(() => import('./Board.tsx'));
const BulkActions = lazy(() => import('./BulkActions.tsx'));
const ListTabs = lazy(() => import('./ListTabs.tsx'));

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
      // The route has checked the session and the privilege.
      disableAuthentication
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
  tabs: givenTabs,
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
    { model, screen },
    usual.filter((name) => !fixed.includes(name)),
  );
  const mayCreate =
    useCan()(`${resource}.create`) && model.operations.includes('create') && preset !== false;
  const canCreate =
    useProspect(resource, preset || {}, mayCreate && Boolean(preset))?.allowed && mayCreate;
  const hasStates = Boolean(inAddress && model.workflow && !(model.workflow.field in filter));
  const [prefersBoard, setPrefersBoard] = useStore(`board.${resource}`, false);
  const isBoard = hasStates && prefersBoard;
  const tabs = inAddress && !isBoard ? (givenTabs ?? (hasStates ? stateTabsOf(model) : [])) : [];
  const tabbed = Object.keys(activeTab(tabs, filterValues).filter);
  const rememberQueue = useRemembering(inAddress);
  const shared = useBlueprint().features.flatMap((feature) => feature.listActions ?? []);
  const { isSelectable } = useBulkOffer(model, screen);
  const isFiltered = Object.keys(filterValues).some((key) => !tabbed.includes(key));
  const firstRecordHelp = canCreate ? texts.emptyCreate : texts.emptyWait;
  return (
    <Card>
      <Suspense fallback={<Skeleton height={48} sx={{ mx: 1.5 }} />}>
        {tabs.length > 0 && <ListTabs {...{ model, tabs }} />}
      </Suspense>
      <FilterBar {...{ model, fixed, tabbed }}>
        {hasStates && (
          <Button
            startIcon={isBoard ? <TableIcon /> : <BoardIcon />}
            onClick={() => {
              // The board shows every state, so the tab of one is left.
              const kept = Object.entries(filterValues).filter(
                ([key]) => key !== model.workflow?.field,
              );
              if (!isBoard) list.setFilters(Object.fromEntries(kept));
              setPrefersBoard(!isBoard);
            }}
          >
            {t(isBoard ? texts.table : texts.board)}
          </Button>
        )}
        <ColumnChooser model={model} columns={columns} />
        <Slot
          components={[...(inAddress ? shared : []), ...(screen.listActions ?? [])]}
          props={{ model }}
        />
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
      {inAddress && <OutdatedAddress model={model} />}
      <Suspense>
        {!isBoard && list.selectedIds.length > 0 && <BulkActions {...{ model, screen }} />}
      </Suspense>
      {error ? (
        <ErrorState error={error} onRetry={refetch} />
      ) : isBoard ? (
        <Boundary>
          <Board {...{ model, screen }} columns={columns.shown} />
        </Boundary>
      ) : !data || (data.length === 0 && isLoading) ? (
        <Loading />
      ) : data.length === 0 ? (
        near.length === 0 && (
          <EmptyState
            title={t(isFiltered ? common.noResult : texts.empty)}
            help={
              isFiltered
                ? t(texts.emptySearch)
                : (emptyHelp ?? t(tabbed.length > 0 ? texts.emptyTab : firstRecordHelp))
            }
          />
        )
      ) : (
        <>
          <div onClickCapture={rememberQueue}>
            <RecordTable
              {...{ model, screen, isSelectable, rowActions }}
              records={data}
              columns={columns.shown}
            />
          </div>
          <Pagination
            rowsPerPageOptions={[10, 25, 50, 100]}
            {...(meta?.approximate && {
              labelDisplayedRows: (rows: { from: number; to: number; count: number }) =>
                t(texts.about, rows),
            })}
          />
        </>
      )}
      {near.length > 0 && !isBoard && (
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
