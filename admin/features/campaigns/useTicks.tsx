import { Checkbox } from '@mui/material';
import { type SimpleColumn, useKept } from 'makhbar/admin';

interface Ticks<Row> {
  selected: Row[];
  select(rows: Row[]): void;
  column: SimpleColumn<Row>;
}

/**
 * A column of check boxes for the `open` rows. A row that stops being open stops being selected.
 * The ticks are kept under `key` while the user reads a row's page.
 */
export function useTicks<Row extends { id: number }>(
  key: string,
  open: Row[],
  nameOf: (row: Row) => string,
): Ticks<Row> {
  const [chosen, setChosen] = useKept<number[]>(`ticks ${key}`, []);
  return {
    selected: open.filter(({ id }) => chosen.includes(id)),
    select: (rows) => setChosen(rows.map(({ id }) => id)),
    column: {
      title: '',
      render: (row) =>
        open.includes(row) && (
          <Checkbox
            size="small"
            checked={chosen.includes(row.id)}
            onChange={(_, on) =>
              setChosen(on ? [...chosen, row.id] : chosen.filter((id) => id !== row.id))
            }
            slotProps={{ input: { 'aria-label': nameOf(row) } }}
          />
        ),
    },
  };
}
