import { useQuery } from '@tanstack/react-query';
import { Columns, Loaded, Page, api, unwrap, useLanguage, useMe, useText } from 'makhbar/admin';
import { formatLongDate, today } from 'makhbar/model';
import type { ReactNode } from 'react';
import { Board } from './Board.tsx';
import { Deadlines } from './Deadlines.tsx';
import { FirstSteps } from './FirstSteps.tsx';
import { Waiting } from './Waiting.tsx';
import { texts } from './texts.ts';

export default function DashboardPage(): ReactNode {
  const [t, me, language] = [useText(), useMe(), useLanguage()];
  const query = useQuery({
    queryKey: ['me', 'dashboard'],
    queryFn: () => unwrap(api.GET('/api/v1/me/dashboard')),
  });
  const steps = query.data?.first_steps ?? [];
  return (
    <Page
      title={t(texts.dashboard)}
      subtitle={
        <>
          <bdi>{me.name}</bdi> · {formatLongDate(today(), language)}
        </>
      }
    >
      {steps.length > 0 && <FirstSteps steps={steps} />}
      <Columns min={400}>
        <Waiting />
        {query.data && (
          <Deadlines deadlines={query.data.deadlines} totals={query.data.deadline_totals} />
        )}
      </Columns>
      <Loaded query={query}>
        {({ boards }) => boards.map((board, index) => <Board key={index} board={board} />)}
      </Loaded>
    </Page>
  );
}
