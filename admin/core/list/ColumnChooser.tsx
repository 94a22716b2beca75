import ColumnsIcon from '@mui/icons-material/ViewWeekOutlined';
import { Box, Button, Checkbox, FormControlLabel, Popover } from '@mui/material';
import { type EntityModel, fieldsNamed, leavesOf } from 'makhbar/model';
import { type ReactNode, useState } from 'react';
import { useStore } from 'react-admin';
import { isClosedReference, mayRead } from '../fields/rights.ts';
import { useText } from '../i18n/useText.ts';
import { useCan } from '../session/session.ts';
import type { ResourceDefinition } from '../types.ts';
import { texts } from './texts.ts';

interface ColumnChoice {
  offered: string[];
  shown: string[];
  toggle(name: string): void;
}

const UNFIT = ['richText', 'children', 'json'];

/** The usual columns, with the user's own additions and removals, which the browser remembers. */
export function useColumns({ model, screen }: ResourceDefinition, usual: string[]): ColumnChoice {
  const can = useCan();
  const [choices, setChoices] = useStore<Record<string, boolean>>(`columns.${model.resource}`, {});
  const others = model.fields
    .flatMap(leavesOf)
    .filter((field) => !field.hidden && !field.item?.parts && !UNFIT.includes(field.kind))
    .map((field) => field.pair ?? field.name);
  const offered = [...new Set([...usual, ...others, 'created_at', 'updated_at'])].filter((name) =>
    fieldsNamed(model, name).every(
      (field) =>
        mayRead(model.resource, field, can) &&
        (screen.fields?.[name] || !isClosedReference(field, can)),
    ),
  );
  const shown = offered.filter((name) => choices[name] ?? usual.includes(name));
  return {
    offered,
    shown,
    toggle: (name) => setChoices({ ...choices, [name]: !shown.includes(name) }),
  };
}

export function ColumnChooser({
  model,
  columns,
}: {
  model: EntityModel;
  columns: ColumnChoice;
}): ReactNode {
  const t = useText();
  const [anchor, setAnchor] = useState<Element>();
  return (
    <>
      <Button startIcon={<ColumnsIcon />} onClick={(event) => setAnchor(event.currentTarget)}>
        {t(texts.columns)}
      </Button>
      <Popover
        open={Boolean(anchor)}
        anchorEl={anchor}
        onClose={() => setAnchor(undefined)}
        anchorOrigin={{ vertical: 'bottom', horizontal: 'left' }}
      >
        <Box sx={{ display: 'grid', px: 2, py: 1, maxHeight: 400 }}>
          {columns.offered.map((name) => (
            <FormControlLabel
              key={name}
              label={t(fieldsNamed(model, name)[0]?.label ?? model.label)}
              control={
                <Checkbox
                  size="small"
                  checked={columns.shown.includes(name)}
                  onChange={() => columns.toggle(name)}
                />
              }
            />
          ))}
        </Box>
      </Popover>
    </>
  );
}
