import { Box } from '@mui/material';
import {
  type AnyRecord,
  type Field,
  type Values,
  applies,
  hasTwoScripts,
  isOffered,
} from 'makhbar/model';
import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { isWide } from '../fields/layout.ts';
import { FieldInput } from '../inputs/FieldInput.tsx';
import type { Screen } from '../types.ts';

interface Props {
  fields: Field[];
  inputs?: Screen<AnyRecord>['inputs'];
  /** The fields to show without letting them change. */
  frozen?: string[];
  single?: boolean;
}

/** Inputs in two columns, the halves of a pair side by side. Those that do not apply are left out. */
export function FormFields({ fields, inputs, frozen, single }: Props): ReactNode {
  return (
    <Box
      sx={{
        display: 'grid',
        gap: 2.5,
        gridTemplateColumns: {
          xs: 'minmax(0, 1fr)',
          sm: single ? undefined : 'repeat(2, minmax(0, 1fr))',
        },
      }}
    >
      {useApplicable(fields).map((field) => {
        const Own = inputs?.[field.name];
        const gridColumn = isWide(field)
          ? '1 / -1'
          : field.name === `${field.pair}_fr` && hasTwoScripts()
            ? '1'
            : undefined;
        return (
          <Box key={field.name} data-field={field.name} sx={{ gridColumn }}>
            {Own ? (
              <Own field={field} />
            ) : (
              <FieldInput field={field} disabled={frozen?.includes(field.name)} />
            )}
          </Box>
        );
      })}
    </Box>
  );
}

/** The fields in the site's languages whose condition holds in the enclosing form. */
export function useApplicable(fields: Field[]): Field[] {
  const names = [...new Set(fields.flatMap((field) => field.when?.field ?? []))];
  const watched: unknown[] = useWatch({ name: names });
  const values: Values = Object.fromEntries(names.map((name, index) => [name, watched[index]]));
  return fields.filter((field) => isOffered(field) && applies(field, values));
}
