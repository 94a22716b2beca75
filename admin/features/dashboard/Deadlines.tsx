import { Panel, type Schemas, StatusChip, recordPath, useText } from 'makhbar/admin';
import { addDays, formatDate, today } from 'makhbar/model';
import type { ReactNode } from 'react';
import { Item, Nothing } from './Item.tsx';
import { texts } from './texts.ts';

const NEAR_DAYS = 14;

export function Deadlines({ deadlines }: { deadlines: Schemas['Deadline'][] }): ReactNode {
  const t = useText();
  return (
    <Panel flush title={t(texts.deadlines)}>
      {deadlines.length === 0 && <Nothing>{t(texts.noDeadline)}</Nothing>}
      {deadlines.map(({ resource, id, display, label, date }) => (
        <Item
          key={`${resource} ${id}`}
          to={recordPath(resource, id)}
          title={t(display)}
          detail={t(label)}
          end={
            <StatusChip
              label={formatDate(date)}
              tone={date <= addDays(today(), NEAR_DAYS) ? 'warning' : 'neutral'}
            />
          }
        />
      ))}
    </Panel>
  );
}
