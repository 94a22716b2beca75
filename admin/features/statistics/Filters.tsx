import FilterIcon from '@mui/icons-material/FilterListOutlined';
import { Box, Button, Checkbox, FormControlLabel } from '@mui/material';
import { FieldEditor, Panel, useMe, useText } from 'makhbar/admin';
import { type Field, type Values, fill, mapLanguages, today } from 'makhbar/model';
import { type ReactNode, useState } from 'react';
import { useSearchParams } from 'react-router-dom';
import { texts } from './texts.ts';

export interface Dimension {
  name: string;
  field: Field;
}

const YEARS = Array.from({ length: 30 }, (_, back) => Number(today().slice(0, 4)) - back).map(
  (value) => ({ value, label: mapLanguages(() => String(value)) }),
);

/** The user's own establishment or agency, unless they have asked for everything. */
export function useFilter(): Values {
  const [[parameters], { affiliations = [] }] = [useSearchParams(), useMe()];
  const isOwn = affiliations.length > 0 && !parameters.has('all');
  return { ...filterOf(parameters), ...(isOwn && { own: true }) };
}

function filterOf(parameters: URLSearchParams): Record<string, number> {
  return Object.fromEntries(
    [...parameters]
      .filter(([name]) => name.startsWith('by_'))
      .map(([name, key]) => [name, Number(key)]),
  );
}

export function Filters({ dimensions }: { dimensions: Dimension[] }): ReactNode {
  const [t, { affiliations = [] }] = [useText(), useMe()];
  const [parameters, setParameters] = useSearchParams();
  const filter = filterOf(parameters);
  // On a phone the filters would fill the screen, so they start folded unless one is in force.
  const [isUnfolded, setUnfolded] = useState(Object.keys(filter).length > 0);
  function change(changes: Record<string, unknown>): void {
    const kept = Object.entries({ ...Object.fromEntries(parameters), ...changes }).filter(
      ([, value]) => value != null,
    );
    setParameters(
      kept.map(([name, value]): [string, string] => [name, String(value)]),
      { replace: true },
    );
  }
  return (
    <Panel>
      {affiliations.length > 0 && (
        <FormControlLabel
          sx={{ mb: 1 }}
          label={t(texts.own)}
          control={
            <Checkbox
              checked={!parameters.has('all')}
              onChange={(_, checked) => change({ all: checked ? null : 1 })}
            />
          }
        />
      )}
      <Button
        startIcon={<FilterIcon />}
        aria-expanded={isUnfolded}
        onClick={() => setUnfolded(!isUnfolded)}
        sx={{ display: { xs: 'flex', sm: 'none' }, mb: isUnfolded ? 1.5 : 0 }}
      >
        {t(texts.filters)}
      </Button>
      <Box
        sx={{
          display: { xs: isUnfolded ? 'grid' : 'none', sm: 'grid' },
          gap: 1.5,
          gridTemplateColumns: 'repeat(auto-fill, minmax(190px, 1fr))',
        }}
      >
        {dimensions.flatMap(controlsOf).map((field) => (
          <FieldEditor
            key={field.name}
            field={field}
            label={t(field.label)}
            value={filter[field.name] ?? null}
            onChange={(value) => change({ [field.name]: value })}
          />
        ))}
        {Object.keys(filter).length > 0 && (
          <Button
            onClick={() =>
              change(Object.fromEntries(Object.keys(filter).map((name) => [name, null])))
            }
          >
            {t(texts.clear)}
          </Button>
        )}
      </Box>
    </Panel>
  );
}

function controlsOf({ name, field }: Dimension): Field[] {
  if (name !== 'year')
    return [{ ...field, name: `by_${name}`, kind: field.reference ? 'reference' : 'enum' }];
  return Object.entries({ by_year_gte: fill(texts.from), by_year_lte: fill(texts.to) }).map(
    ([bound, label]) => ({
      name: bound,
      kind: 'enum',
      label,
      enumeration: { name, label, values: YEARS },
    }),
  );
}
