import { Stack } from '@mui/material';
import { Loaded, Ltr, Panel, Row, type Schemas, useText } from 'makhbar/admin';
import { formatInstant } from 'makhbar/model';
import type { ReactNode } from 'react';
import { useGetList } from 'react-admin';
import type { DemandRecord } from '../../../model/generated/entities/demand.ts';
import type { SubmissionRecord } from '../../../model/generated/entities/submission.ts';
import { Changes } from './Changes.tsx';
import { FrozenDossier } from './FrozenDossier.tsx';
import { Members } from './Members.tsx';
import { PdfButtons } from './PdfButtons.tsx';
import { texts } from './texts.ts';

/** The receipts, what changed since the previous one, then the latest copy. */
export function FiledDossier({ record }: { record: DemandRecord }): ReactNode {
  const t = useText();
  const { id } = record;
  const filed = useGetList<SubmissionRecord>('submissions', {
    sort: { field: 'id', order: 'DESC' },
    pagination: { page: 1, perPage: 50 },
    filter: { demand_id: id },
  });
  return (
    <Loaded query={filed}>
      {(submissions) => (
        <Stack spacing={2}>
          <Panel title={t(texts.receipts)}>
            {submissions.map(({ id, number, created_at }) => (
              <Row spread key={id}>
                <span>
                  <Ltr>{number}</Ltr> · <Ltr>{formatInstant(created_at)}</Ltr>
                </span>
                <PdfButtons path={`submissions/${id}/receipt`} />
              </Row>
            ))}
          </Panel>
          <Changes demand={record} />
          <Members record={record} />
          {submissions[0] && (
            <FrozenDossier parts={(submissions[0].content as Schemas['FrozenDossier']).parts} />
          )}
        </Stack>
      )}
    </Loaded>
  );
}
