import OpenIcon from '@mui/icons-material/ChevronRightOutlined';
import {
  Checkbox,
  IconButton,
  Table,
  TableBody,
  TableCell,
  TableContainer,
  TableHead,
  TableRow,
  TableSortLabel,
} from '@mui/material';
import { type AnyRecord, type EntityModel, fieldsNamed, isComparable } from 'makhbar/model';
import type { MouseEvent, ReactNode } from 'react';
import { useListContext } from 'react-admin';
import { Link, useNavigate } from 'react-router-dom';
import { useBlueprint } from '../blueprint.ts';
import { RecordLink, recordPath } from '../fields/RecordLink.tsx';
import { RecordValue } from '../fields/RecordValue.tsx';
import { isNumeric } from '../fields/layout.ts';
import { useLanguage, useText } from '../i18n/useText.ts';
import { STACKED } from '../parts/stacked.ts';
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

export function RecordTable({
  model,
  screen,
  records,
  columns: names,
  isSelectable,
  rowActions,
}: Props): ReactNode {
  const [t, language, navigate] = [useText(), useLanguage(), useNavigate()];
  const {
    sort,
    setSort,
    selectedIds = [],
    onSelect,
    onToggleItem,
    isFetching,
  } = useListContext<AnyRecord>();
  const hasOwnLink = useBlueprint().features.some(({ links }) => links?.[model.resource]);
  const columns = names.flatMap((name) =>
    fieldsNamed(model, name)
      .slice(0, 1)
      .map((field) => ({ name, field, align: isNumeric(field) ? ('right' as const) : undefined })),
  );
  const allSelected = records.every(({ id }) => selectedIds.includes(id));
  const open = ({ target, currentTarget }: MouseEvent, id: number): void => {
    const isOnRow =
      currentTarget.contains(target as Node) && !(target as Element).closest('a, button, input');
    if (isOnRow && !getSelection()?.toString()) void navigate(recordPath(model.resource, id));
  };
  return (
    <TableContainer sx={{ borderTop: 1, borderColor: 'divider' }}>
      <Table aria-label={t(model.plural)} aria-busy={isFetching} sx={STACKED}>
        <TableHead>
          <TableRow>
            {isSelectable && (
              <TableCell padding="checkbox">
                <Checkbox
                  size="small"
                  checked={allSelected}
                  onChange={() => onSelect(allSelected ? [] : records.map(({ id }) => id))}
                  slotProps={{ input: { 'aria-label': t(texts.selectPage) } }}
                />
              </TableCell>
            )}
            {columns.map(({ name, field, align }) => {
              const direction = sort.field === name && (sort.order === 'ASC' ? 'asc' : 'desc');
              return (
                <TableCell key={name} align={align} sortDirection={direction}>
                  {isComparable(field) ? (
                    <TableSortLabel
                      active={Boolean(direction)}
                      direction={direction || 'asc'}
                      onClick={() =>
                        setSort({ field: name, order: direction === 'asc' ? 'DESC' : 'ASC' })
                      }
                    >
                      {t(field.label)}
                    </TableSortLabel>
                  ) : (
                    t(field.label)
                  )}
                </TableCell>
              );
            })}
            <TableCell component="td" />
          </TableRow>
        </TableHead>
        <TableBody>
          {records.map((record) => (
            <TableRow
              key={record.id}
              hover
              selected={selectedIds.includes(record.id)}
              onClick={(event) => open(event, record.id)}
              sx={{ cursor: 'pointer' }}
            >
              {isSelectable && (
                <TableCell padding="checkbox">
                  <Checkbox
                    size="small"
                    checked={selectedIds.includes(record.id)}
                    onChange={() => onToggleItem(record.id)}
                    slotProps={{
                      input: { 'aria-label': t(texts.select, { name: record.display }) },
                    }}
                  />
                </TableCell>
              )}
              {columns.map(({ name, field, align }) => {
                const value = <RecordValue {...{ model, record, name, screen }} />;
                const isName = name === model.display[0] && field.kind === 'text';
                return (
                  <TableCell
                    key={name}
                    align={align}
                    data-label={t(field.label)}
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
              })}
              <TableCell align="right" sx={{ whiteSpace: 'nowrap', py: 0.5, pr: 1 }}>
                {rowActions?.(record)}
                <IconButton
                  size="small"
                  component={Link}
                  to={recordPath(model.resource, record.id)}
                  aria-label={t(texts.open)}
                >
                  <OpenIcon
                    fontSize="small"
                    style={{ scale: language === 'ar' ? '-1 1' : undefined }}
                  />
                </IconButton>
              </TableCell>
            </TableRow>
          ))}
        </TableBody>
      </Table>
    </TableContainer>
  );
}
