import { Stack } from '@mui/material';
import { RecordList, useCan } from 'makhbar/admin';
import type { ReactNode } from 'react';
import { Statement, type Subject } from './Statement.tsx';

export default function StructureBudget({
  subject,
  agencyId,
}: {
  subject: Subject;
  agencyId: number | null;
}): ReactNode {
  if (!useCan()('contracts.read')) return null;
  return (
    <Stack spacing={2}>
      <RecordList
        resource="contracts"
        filter={subject}
        preset={{ ...subject, agency_id: agencyId }}
        columns={['number', 'title', 'end_date', 'amount', 'allocated', 'remaining', 'status']}
      />
      <Statement subject={subject} />
    </Stack>
  );
}
