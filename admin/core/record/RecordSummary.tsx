import { Box, Stack, Typography } from '@mui/material';
import {
  type AnyRecord,
  type BaseRecord,
  type EntityModel,
  type Field,
  applies,
  fieldLabel,
  fieldsNamed,
  isEmpty,
} from 'makhbar/model';
import type { ReactNode } from 'react';
import { FieldValue } from '../fields/FieldValue.tsx';
import { isWide } from '../fields/layout.ts';
import { useText } from '../i18n/useText.ts';
import { Panel } from '../parts/Page.tsx';
import type { Screen } from '../types.ts';

export interface Fact {
  label: string;
  value: ReactNode;
  wide?: boolean;
}

/** A record's filled fields, by section. */
export function RecordSummary({
  model,
  record: given,
  screen,
}: {
  model: EntityModel;
  record: BaseRecord;
  screen?: Screen<AnyRecord>;
}): ReactNode {
  const t = useText();
  const record = given as AnyRecord;
  const isShown = (field: Field): boolean =>
    !field.hidden &&
    applies(field, record) &&
    !isEmpty(record[field.name]) &&
    field.name !== model.workflow?.field;
  const factsOf = (name: string): Fact[] => {
    const fields = fieldsNamed(model, name).filter(isShown);
    const Own = screen?.fields?.[name];
    if (Own)
      return fields.slice(0, 1).map((field) => ({
        label: t(field.label),
        value: <Own record={record} />,
        wide: isWide(field),
      }));
    return fields.map((field) => ({
      label: t(fields.length > 1 ? fieldLabel(field) : field.label),
      value: <FieldValue field={field} value={record[field.name]} />,
      wide: isWide(field),
    }));
  };
  return (
    <Stack spacing={2}>
      {model.sections.map(({ label, fields }, index) => {
        const facts = fields.flatMap(factsOf);
        return (
          facts.length > 0 && (
            <Panel key={index} title={label && t(label)}>
              <Facts facts={facts} />
            </Panel>
          )
        );
      })}
    </Stack>
  );
}

/** Labelled values in columns. */
export function Facts({ facts }: { facts: Fact[] }): ReactNode {
  return (
    <Box
      component="dl"
      sx={{
        m: 0,
        display: 'grid',
        gap: 2,
        gridTemplateColumns: 'repeat(auto-fill, minmax(min(240px, 100%), 1fr))',
      }}
    >
      {facts.map(({ label, value, wide }, index) => (
        <Box key={index} sx={{ gridColumn: wide ? '1 / -1' : undefined, minWidth: 0 }}>
          <Typography component="dt" variant="body2" color="textSecondary">
            {label}
          </Typography>
          <Box component="dd" sx={{ m: 0, mt: 0.25 }}>
            {value}
          </Box>
        </Box>
      ))}
    </Box>
  );
}
