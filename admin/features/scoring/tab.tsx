import type { Screen } from 'makhbar/admin';
import type { BaseRecord } from 'makhbar/model';
import { lazy } from 'react';
import { texts } from './texts.ts';

const ScorePanel = lazy(async () => ({ default: (await import('./ScorePanel.tsx')).ScorePanel }));

export function scoreTab<Row extends BaseRecord>(
  resource: string,
): NonNullable<Screen<Row>['tabs']>[number] {
  return {
    key: 'score',
    label: texts.score,
    component: ({ record }) => <ScorePanel resource={resource} id={record.id} />,
  };
}
