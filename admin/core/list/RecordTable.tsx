import OpenIcon from '@mui/icons-material/ChevronRightOutlined';
import {
  Box,
  Checkbox,
  IconButton,
  type SxProps,
  Table,
  TableBody,
  TableCell,
  TableHead,
  TableRow,
  TableSortLabel,
  type Theme,
  Tooltip,
} from '@mui/material';
import {
  type AnyRecord,
  type EntityModel,
  type Field,
  fieldsNamed,
  isComparable,
} from 'makhbar/model';
import type { MouseEvent, ReactNode } from 'react';
import {
  DataTableBase,
  RecordContextProvider,
  useDataTableCallbacksContext,
  useListContext,
  useRecordContext,
  useTranslate,
} from 'react-admin';
import { Link, useNavigate } from 'react-router-dom';
import { useBlueprint } from '../blueprint.ts';
import { RecordLink, recordPath } from '../fields/RecordLink.tsx';
import { RecordValue } from '../fields/RecordValue.tsx';
import { isNumeric } from '../fields/layout.ts';
import { useLanguage, useText } from '../i18n/useText.ts';
import { visuallyHidden } from '../parts/hidden.ts';
import { stackedTable } from '../parts/stacked.ts';
import type { Screen } from '../types.ts';
import { texts } from './texts.ts';

interface Props {
  model: EntityModel;
  screen: Screen<AnyRecord>;
  records: AnyRecord[];
  columns: string[];
  isSelectable: boolean;
  rowActions?(record: AnyRecord): ReactNode;
}

interface Column {
  name: string;
  field: Field;
}

const LOOK: SxProps<Theme> = (theme) => ({
  borderTop: 1,
  borderColor: 'divider',
  overflowX: 'auto',
  position: 'relative',
  '& > table': stackedTable(theme),
  // A row's buttons stay in sight when the table is wider than the screen.
  [theme.breakpoints.up('sm')]: {
    '&& .row-actions': {
      position: 'sticky',
      right: 0,
      boxShadow: `inset 1px 0 ${theme.palette.divider}`,
    },
    '& td.row-actions': { bgcolor: 'inherit' },
    '& > table > tbody > tr': { bgcolor: 'background.paper' },
    '&& > table > tbody > tr:is(:hover, .Mui-selected)': { bgcolor: '#f1f5fa' },
  },
});

/** React-admin's `DataTable` would bring its own bulk buttons and column editor to every list. */
export function RecordTable({
  model,
  screen,
  records,
  columns: names,
  isSelectable,
  rowActions,
}: Props): ReactNode {
  const [t, { isFetching }] = [useText(), useListContext()];
  const columns = names.flatMap((name) => {
    const [field] = fieldsNamed(model, name);
    return field ? { name, field } : [];
  });
  const actionsClass = rowActions && 'row-actions';
  return (
    <DataTableBase
      data={records}
      total={records.length}
      hasBulkActions={false}
      loading={null}
      empty={null}
    >
      <Box sx={LOOK}>
        <Table size="small" aria-label={t(model.plural)} aria-busy={isFetching}>
          <TableHead>
            <TableRow>
              {isSelectable && (
                <TableCell padding="checkbox">
                  <PageCheckbox records={records} />
                </TableCell>
              )}
              {columns.map((column) => (
                <Heading key={column.name} {...column} />
              ))}
              <TableCell className={actionsClass}>
                <span style={visuallyHidden}>{t(texts.actions)}</span>
              </TableCell>
            </TableRow>
          </TableHead>
          <TableBody>
            {records.map((record) => (
              <ClickableRow key={record.id} record={record}>
                {isSelectable && (
                  <TableCell padding="checkbox">
                    <RowCheckbox />
                  </TableCell>
                )}
                {columns.map((column) => (
                  <Cell key={column.name} {...column} {...{ model, screen, record }} />
                ))}
                <TableCell
                  className={actionsClass}
                  sx={{ whiteSpace: 'nowrap', textAlign: 'end', py: 0.5, pr: 1 }}
                >
                  {rowActions?.(record)}
                  <OpenButton to={recordPath(model.resource, record.id)} />
                </TableCell>
              </ClickableRow>
            ))}
          </TableBody>
        </Table>
      </Box>
    </DataTableBase>
  );
}

function Heading({ name, field }: Column): ReactNode {
  const [t, translate, { sort, setSort }] = [useText(), useTranslate(), useListContext()];
  const label = t(field.label);
  const isSorted = sort.field === name;
  const direction = sort.order === 'ASC' ? 'asc' : 'desc';
  const order = isSorted && sort.order === 'ASC' ? 'DESC' : 'ASC';
  const hint = translate('ra.sort.sort_by', {
    field: label,
    // An acronym keeps its capitals.
    field_lower_first: label.replace(/^\p{Lu}(?!\p{Lu})/u, (first) => first.toLowerCase()),
    order: translate(`ra.sort.${order}`),
  });
  return (
    <TableCell align={isNumeric(field) ? 'right' : undefined} sortDirection={isSorted && direction}>
      {isComparable(field) ? (
        <Tooltip title={hint} enterDelay={300}>
          <TableSortLabel
            active={isSorted}
            direction={direction}
            onClick={() => setSort({ field: name, order })}
          >
            {label}
          </TableSortLabel>
        </Tooltip>
      ) : (
        label
      )}
    </TableCell>
  );
}

function Cell({
  model,
  screen,
  record,
  name,
  field,
}: Column & Pick<Props, 'model' | 'screen'> & { record: AnyRecord }): ReactNode {
  const t = useText();
  const hasOwnLink = useBlueprint().features.some(({ links }) => links?.[model.resource]);
  const isName = name === model.display[0] && field.kind === 'text';
  const value = <RecordValue {...{ model, record, name, screen }} />;
  return (
    <TableCell
      data-label={t(field.label)}
      align={isNumeric(field) ? 'right' : undefined}
      sx={{
        fontWeight: isName ? 600 : undefined,
        minWidth: isName || field.reference ? 150 : undefined,
      }}
    >
      <div>
        {isName && hasOwnLink ? (
          <RecordLink resource={model.resource} id={record.id}>
            {value}
          </RecordLink>
        ) : (
          value
        )}
      </div>
    </TableCell>
  );
}

function OpenButton({ to }: { to: string }): ReactNode {
  const [t, language] = [useText(), useLanguage()];
  return (
    <IconButton size="small" component={Link} to={to} aria-label={t(texts.open)}>
      <OpenIcon fontSize="small" style={{ scale: language === 'ar' ? '-1 1' : undefined }} />
    </IconButton>
  );
}

/** A click opens the record, unless it was on a control, in a dialog, or to select text. */
function ClickableRow({ record, children }: { record: AnyRecord; children: ReactNode }): ReactNode {
  const [{ resource, selectedIds = [] }, navigate] = [useListContext(), useNavigate()];
  function open({ target, currentTarget }: MouseEvent): void {
    const isOnRow =
      currentTarget.contains(target as Node) &&
      !(target as Element).closest('a, button, .MuiTableCell-paddingCheckbox');
    if (isOnRow && !getSelection()?.toString()) void navigate(recordPath(resource, record.id));
  }
  return (
    <RecordContextProvider value={record}>
      <TableRow
        hover
        selected={selectedIds.includes(record.id)}
        onClick={open}
        style={{ cursor: 'pointer' }}
      >
        {children}
      </TableRow>
    </RecordContextProvider>
  );
}

function PageCheckbox({ records }: { records: AnyRecord[] }): ReactNode {
  const [t, { selectedIds = [], onSelect }] = [useText(), useListContext()];
  const isWhole = records.every(({ id }) => selectedIds.includes(id));
  return (
    <Checkbox
      size="small"
      checked={isWhole}
      onChange={() => onSelect(isWhole ? [] : records.map(({ id }) => id))}
      slotProps={{ input: { 'aria-label': t(texts.selectPage) } }}
    />
  );
}

/** With Shift, it ticks the rows from the last one that was ticked. */
function RowCheckbox(): ReactNode {
  const [t, { selectedIds = [] }] = [useText(), useListContext()];
  const { id, display } = useRecordContext() as AnyRecord;
  const { handleToggleItem } = useDataTableCallbacksContext();
  return (
    <Checkbox
      size="small"
      checked={selectedIds.includes(id)}
      onClick={(event) => handleToggleItem?.(id, event)}
      slotProps={{ input: { 'aria-label': t(texts.select, { name: display }) } }}
    />
  );
}
