import { Box, Checkbox, Divider, FormControlLabel, Stack } from '@mui/material';
import { Conditions, Row, useMe, useResource, useText } from 'makhbar/admin';
import { fill } from 'makhbar/model';
import type { ReactNode } from 'react';
import { Measures } from './Measures.tsx';
import { PathChoice } from './PathChoice.tsx';
import { texts } from './texts.ts';
import type { Draft } from './useTableDraft.ts';

const INPUTS = {
  display: 'grid',
  gap: 1.5,
  gridTemplateColumns: 'repeat(auto-fill, minmax(min(220px, 100%), 1fr))',
};

/** What can be chosen once the table has a subject. */
export function Settings({
  resource,
  draft,
  onChange,
}: {
  resource: string;
  draft: Draft;
  onChange(changes: Partial<Draft>): void;
}): ReactNode {
  const [t, { affiliations = [] }, { model }] = [useText(), useMe(), useResource(resource)];
  const { own, ...conditions } = draft.filter ?? {};
  return (
    <Stack spacing={1.5}>
      {(['rows', 'columns'] as const).map((axis) => (
        <Box key={axis} sx={INPUTS}>
          <PathChoice
            model={model}
            label={fill(texts[axis])}
            value={draft[axis]}
            onChange={(path) => onChange({ [axis]: path })}
          />
        </Box>
      ))}
      <Divider />
      <Measures
        model={model}
        measures={draft.measures}
        onChange={(measures) => onChange({ measures })}
      />
      <Divider />
      <Row>
        {(affiliations.length > 0 || own === true) && (
          <FormControlLabel
            label={t(texts.own)}
            control={
              <Checkbox
                checked={own === true}
                onChange={(_, checked) =>
                  onChange({ filter: { ...conditions, own: checked || undefined } })
                }
              />
            }
          />
        )}
        <Conditions
          model={model}
          label={t(texts.filter)}
          filter={conditions}
          onChange={(filter) => onChange({ filter: { ...filter, own } })}
        />
      </Row>
      <Box sx={INPUTS}>
        <PathChoice
          years
          model={model}
          label={fill(texts.reportYear)}
          value={draft.year}
          onChange={(year) => onChange({ year })}
        />
      </Box>
    </Stack>
  );
}
