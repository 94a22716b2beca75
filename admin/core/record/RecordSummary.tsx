import { Box, Stack, Typography } from '@mui/material';
import {
  type AnyRecord,
  type BaseRecord,
  type EntityModel,
  applies,
  fieldLabel,
  fieldsNamed,
  isEmpty,
  isOffered,
} from 'makhbar/model';
import type { ReactNode } from 'react';
import { FieldValue } from '../fields/FieldValue.tsx';
import { isWide } from '../fields/layout.ts';
import { type Can, isClosedReference } from '../fields/rights.ts';
import { type Say, useText } from '../i18n/useText.ts';
import { Panel } from '../parts/Page.tsx';
import { useCan } from '../session/session.ts';
import type { Screen } from '../types.ts';
import type { RecordProps } from './props.ts';

export interface Fact {
  label: string;
  value: ReactNode;
  wide?: boolean;
}

/** A record's filled fields, by section. */
export function RecordSummary({
  model,
  record,
  screen = {},
  without = [],
}: {
  model: EntityModel;
  record: BaseRecord;
  screen?: Screen<AnyRecord>;
  /** The fields that the page shows elsewhere. */
  without?: string[];
}): ReactNode {
  const [t, can] = [useText(), useCan()];
  const props = { model, screen, record: record as AnyRecord };
  return (
    <Stack spacing={2}>
      {model.sections.map(({ label, fields }, index) => {
        const facts = fields
          .filter((name) => !without.includes(name))
          .flatMap((name) => factsOf(props, name, t, can));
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

/** A field, or the halves of a pair, unless it is empty. */
export function factsOf(
  { model, record, screen }: RecordProps,
  name: string,
  t: Say,
  can: Can,
): Fact[] {
  const Own = screen.fields?.[name];
  const filled = fieldsNamed(model, name).filter(
    (field) =>
      !field.hidden &&
      applies(field, record) &&
      !isEmpty(record[field.name]) &&
      (Own || !isClosedReference(field, can)) &&
      field.name !== model.workflow?.field,
  );
  const fields = filled.some(isOffered) ? filled.filter(isOffered) : filled;
  return (Own ? fields.slice(0, 1) : fields).map((field) => ({
    label: t(!Own && fields.length > 1 ? fieldLabel(field) : field.label),
    value: Own ? <Own record={record} /> : <FieldValue field={field} value={record[field.name]} />,
    wide: isWide(field),
  }));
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
        gridTemplateColumns: 'repeat(auto-fill, minmax(min(200px, 100%), 1fr))',
      }}
    >
      {facts.map(({ label, value, wide }, index) => (
        <Box key={index} sx={{ gridColumn: wide ? '1 / -1' : undefined, minWidth: 0 }}>
          <Typography component="dt" variant="body2" color="textSecondary">
            {label}
          </Typography>
          <Box component="dd" sx={{ m: 0, mt: 0.25, overflowWrap: 'break-word' }}>
            {value}
          </Box>
        </Box>
      ))}
    </Box>
  );
}
