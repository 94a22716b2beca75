import FilterIcon from '@mui/icons-material/FilterListOutlined';
import { Box, Button, Checkbox, FormControlLabel } from '@mui/material';
import { FieldEditor, Panel, useAddress, useMe, useText } from 'makhbar/admin';
import { type Field, type Values, fill, mapLanguages, today } from 'makhbar/model';
import { type ReactNode, useState } from 'react';
import { DIRECTORATE } from '../campaigns/public.ts';
import { texts } from './texts.ts';

export interface Dimension {
  name: string;
  field: Field;
}

const YEARS = Array.from({ length: 30 }, (_, back) => Number(today().slice(0, 4)) - back).map(
  (value) => ({ value, label: mapLanguages(() => String(value)) }),
);

export function useFilter(): Values {
  const [[parameters], isOwn] = [useAddress(), useIsOwn()];
  return { ...filterOf(parameters), ...(isOwn && { own: true }) };
}

/** Until they choose, users count their own establishment or agency, and the directorate the country. */
function useIsOwn(): boolean {
  const [[parameters], { affiliations = [], agency_id }] = [useAddress(), useMe()];
  if (affiliations.length === 0) return false;
  return parameters.has('all') ? parameters.get('all') === '0' : agency_id !== DIRECTORATE;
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
  const [parameters, change] = useAddress();
  const filter = filterOf(parameters);
  const isOwn = useIsOwn();
  // On a phone the filters would fill the screen, so they start folded unless one is in force.
  const [isUnfolded, setUnfolded] = useState(Object.keys(filter).length > 0);
  const isReversed = (filter.by_year_gte ?? -Infinity) > (filter.by_year_lte ?? Infinity);
  return (
    <Panel>
      {affiliations.length > 0 && (
        <FormControlLabel
          sx={{ mb: 1 }}
          label={t(texts.own)}
          control={
            <Checkbox
              checked={isOwn}
              onChange={(_, checked) => change({ all: checked ? '0' : '1' })}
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
          alignItems: 'start',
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
            {...(isReversed &&
              field.name === 'by_year_lte' && { error: true, helperText: t(texts.reversedYears) })}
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
