import { Panel, type Schemas, SimpleTable, StatusChip, useText } from 'makhbar/admin';
import type { ReactNode } from 'react';
import { Day } from './Day.tsx';
import { texts } from './texts.ts';

export function ContractsTab({
  contracts,
}: Pick<Schemas['SearcherDetails'], 'contracts'>): ReactNode {
  const t = useText();
  return (
    <Panel flush>
      <SimpleTable
        label={t(texts.contracts)}
        rows={contracts}
        columns={[
          { title: t(texts.start), render: ({ dt_start }) => <Day date={dt_start} /> },
          { title: t(texts.end), render: ({ dt_end }) => <Day date={dt_end} /> },
          { title: t(texts.agency), render: ({ agency }) => agency && t(agency) },
          {
            title: '',
            render: ({ is_current }) =>
              is_current && <StatusChip tone="success" label={t(texts.current)} />,
          },
        ]}
      />
    </Panel>
  );
}
