import { Stack } from '@mui/material';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { Columns, FieldEditor, Loaded, Panel, callJson, useText } from 'makhbar/admin';
import { type Field, pairLabel, today } from 'makhbar/model';
import { type ReactNode, useState } from 'react';
import { gridModel } from '../../../model/generated/entities/grid.ts';
import { ScoreSheet, type Sheet } from './ScoreSheet.tsx';
import { texts } from './texts.ts';

const THIS_YEAR = Number(today().slice(0, 4));
const USUAL_YEARS = 4;
const YEARS = Array.from({ length: 40 }, (_, back) => THIS_YEAR - back);

const GRID: Field = {
  name: 'grid_id',
  kind: 'reference',
  label: gridModel.label,
  reference: { entity: 'grid', resource: 'grids', onDelete: 'restrict' },
};
const YEAR: Field = {
  name: 'year',
  kind: 'enum',
  label: gridModel.label,
  enumeration: {
    name: 'year',
    label: gridModel.label,
    values: YEARS.map((value) => ({ value, label: pairLabel(String(value), null) })),
  },
};

/** Today's score of a laboratory, project, mixed team or researcher, over the years chosen. */
export function ScorePanel({ resource, id }: { resource: string; id: number }): ReactNode {
  const t = useText();
  const [[from, to], setYears] = useState([THIS_YEAR - USUAL_YEARS + 1, THIS_YEAR] as [
    number,
    number,
  ]);
  const [grid, setGrid] = useState<unknown>(null);
  const path = `${resource}/${id}/score?from=${from}-01-01&to=${to}-12-31${grid === null ? '' : `&grid_id=${grid}`}`;
  const query = useQuery({
    queryKey: [path],
    queryFn: () => callJson<Sheet>('GET', path),
    placeholderData: keepPreviousData,
  });
  return (
    <Stack spacing={2}>
      <Panel>
        <Columns min={180}>
          <FieldEditor
            field={YEAR}
            label={t(texts.from)}
            value={from}
            onChange={(year) => typeof year === 'number' && setYears([year, Math.max(year, to)])}
          />
          <FieldEditor
            field={YEAR}
            label={t(texts.to)}
            value={to}
            onChange={(year) => typeof year === 'number' && setYears([Math.min(from, year), year])}
          />
          <FieldEditor
            field={GRID}
            label={t(GRID.label)}
            helperText={t(texts.gridInForce)}
            value={grid}
            onChange={setGrid}
          />
        </Columns>
      </Panel>
      <Loaded query={query}>{(sheet) => <ScoreSheet sheet={sheet} />}</Loaded>
    </Stack>
  );
}
