import { Stack } from '@mui/material';
import { Loaded, Ltr, RecordSummary, Row, defineScreen } from 'makhbar/admin';
import type { ReactNode } from 'react';
import { useGetList } from 'react-admin';
import type { DemandRecord } from '../../../model/generated/entities/demand.ts';
import {
  type DemandDecisionRecord,
  demandDecisionModel,
} from '../../../model/generated/entities/demand_decision.ts';
import { PdfButtons } from './PdfButtons.tsx';
import { Verdict } from './Verdict.tsx';

const DECISION_FACTS = {
  ...demandDecisionModel,
  sections: [
    { fields: ['decided_on', 'decision', 'outcome', 'granted_amount', 'reason', 'reviews'] },
  ],
};
const DECISION_SCREEN = defineScreen(demandDecisionModel, { fields: { decision: Verdict } });

/** Every round's decision, with its letter. */
export function Decisions({ record: { id } }: { record: DemandRecord }): ReactNode {
  return (
    <Loaded
      query={useGetList<DemandDecisionRecord>('demand-decisions', {
        sort: { field: 'id', order: 'DESC' },
        pagination: { page: 1, perPage: 50 },
        filter: { demand_id: id },
      })}
    >
      {(decisions) =>
        decisions.map((decision) => (
          <Stack key={decision.id} spacing={1}>
            <Row spread>
              <b>
                <Ltr>{decision.number}</Ltr>
              </b>
              <PdfButtons path={`demand-decisions/${decision.id}/letter`} />
            </Row>
            <RecordSummary model={DECISION_FACTS} record={decision} screen={DECISION_SCREEN} />
          </Stack>
        ))
      }
    </Loaded>
  );
}
