import { Paper, Stack, Typography } from '@mui/material';
import { Ltr, Row, StatusChip, useLanguage, useText } from 'makhbar/admin';
import { formatNumber } from 'makhbar/model';
import type { ReactNode } from 'react';
import {
  type EvaluationRecord,
  evaluationModel,
} from '../../../model/generated/entities/evaluation.ts';
import { HeldBackAlert, SaveStatus, StepOnceSaved } from '../demands/public.ts';
import { texts } from './texts.ts';
import type { Sheet } from './useGrading.ts';

interface Props {
  evaluation: EvaluationRecord;
  totals: Sheet['totals'];
  left: number;
}

export function TotalsBar({ evaluation, totals: { score, points }, left }: Props): ReactNode {
  const t = useText();
  return (
    <Paper variant="outlined" sx={{ position: { md: 'sticky' }, top: 68, zIndex: 2, px: 2, py: 1 }}>
      <Row spread>
        <Stack direction="row" spacing={3}>
          {points !== null && <Total label={t(texts.points)} value={points} />}
          {score !== null && <Total label={t(texts.score)} value={score} />}
        </Stack>
        {evaluation.allowed?.includes('finish') && (
          <Row>
            <StatusChip
              label={left ? t(texts.left, { count: left }) : t(texts.nothingLeft)}
              tone={left ? 'warning' : 'success'}
            />
            <SaveStatus />
            <StepOnceSaved
              model={evaluationModel}
              record={evaluation}
              name="finish"
              disabled={left > 0}
            />
          </Row>
        )}
      </Row>
      <HeldBackAlert />
    </Paper>
  );
}

export function Figure({ value }: { value: number }): ReactNode {
  return <Ltr>{formatNumber(value, useLanguage())}</Ltr>;
}

function Total({ label, value }: { label: string; value: number }): ReactNode {
  return (
    <div role="group" aria-label={label}>
      <Typography variant="body2" color="textSecondary">
        {label}
      </Typography>
      <Typography sx={{ fontSize: '1.25rem', fontWeight: 600, lineHeight: 1.2 }}>
        <Figure value={value} />
      </Typography>
    </div>
  );
}
