import { FieldValue, Row, type Schemas, useLanguage } from 'makhbar/admin';
import { type Field, findField, formatNumber } from 'makhbar/model';
import type { ReactNode } from 'react';
import { evaluationModel } from '../../../model/generated/entities/evaluation.ts';

const RECOMMENDATION = findField(evaluationModel, 'recommendation') as Field;

/** An expert's mark and recommendation. */
export function OpinionMark({ opinion }: { opinion: Schemas['Opinion'] }): ReactNode {
  const language = useLanguage();
  const mark = opinion.points ?? opinion.score;
  return (
    <Row>
      {mark !== null && <b>{formatNumber(mark, language)}</b>}
      <FieldValue field={RECOMMENDATION} value={opinion.recommendation} />
    </Row>
  );
}
