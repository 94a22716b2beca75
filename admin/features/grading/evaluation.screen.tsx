import { Button } from '@mui/material';
import { RecordSummary, commonTexts, defineScreen, useText } from 'makhbar/admin';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import {
  type EvaluationRecord,
  evaluationModel,
} from '../../../model/generated/entities/evaluation.ts';
import { GradingScreen } from './GradingScreen.tsx';
import { texts } from './texts.ts';

export default defineScreen(evaluationModel, {
  // An expert writes, and sends, from the grading screen itself.
  buttons: { finish: null, update: OfficerEdit, import: null },
  tabs: [
    { key: 'summary', label: evaluationModel.label, component: GradingScreen },
    {
      key: 'terms',
      label: texts.terms,
      component: ({ record }) => <RecordSummary model={evaluationModel} record={record} />,
    },
  ],
});

function OfficerEdit({ record }: { record: EvaluationRecord }): ReactNode {
  const t = useText();
  return (
    record.allowed?.includes('dismiss') && (
      <Button variant="outlined" component={Link} to={`/evaluations/${record.id}`}>
        {t(commonTexts.edit)}
      </Button>
    )
  );
}
