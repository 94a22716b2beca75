import TableIcon from '@mui/icons-material/PivotTableChartOutlined';
import { Button } from '@mui/material';
import { useCan, useText } from 'makhbar/admin';
import { type EntityModel, allOf } from 'makhbar/model';
import type { ReactNode } from 'react';
import { useListContext } from 'react-admin';
import { Link } from 'react-router-dom';
import { buttonTexts } from './buttonTexts.ts';

/** Starts a table from what the list shows. */
export default function TableButton({ model: { resource } }: { model: EntityModel }): ReactNode {
  const [t, can, { filter, filterValues }] = [useText(), useCan(), useListContext()];
  const draft = JSON.stringify({ resource, filter: allOf(filter, filterValues) });
  return (
    can('saved-tables.create') && (
      <Button
        component={Link}
        to={`/saved-tables/create?${new URLSearchParams({ draft })}`}
        startIcon={<TableIcon />}
      >
        {t(buttonTexts.cross)}
      </Button>
    )
  );
}
