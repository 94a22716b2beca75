import { Stack } from '@mui/material';
import { RecordList, type Screen, useCan } from 'makhbar/admin';
import type { BaseRecord } from 'makhbar/model';
import type { ReactNode } from 'react';
import { Statement, type Subject } from './Statement.tsx';
import { texts } from './texts.ts';

type Structure = BaseRecord & { agency_id: number | null };

/** Turns a structure's list of contracts into its budget, for those who run or oversee it. */
export function budgetTab<Row extends Structure>(field: keyof Subject): Screen<Row>['tabs'] {
  function Budget({ record }: { record: Row }): ReactNode {
    const subject = { [field]: record.id };
    if (!useCan()('contracts.read')) return null;
    return (
      <Stack spacing={2}>
        <RecordList
          resource="contracts"
          filter={subject}
          preset={{ ...subject, agency_id: record.agency_id }}
          columns={['number', 'title', 'end_date', 'amount', 'allocated', 'remaining', 'status']}
        />
        <Statement subject={subject} />
      </Stack>
    );
  }
  return [
    {
      key: `contracts.${field}`,
      label: texts.budget,
      component: Budget,
      when: ({ allowed }) => allowed?.includes('update') ?? false,
    },
  ];
}
