import { Page, RecordLink, useText } from 'makhbar/admin';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { Statement } from './Statement.tsx';
import { texts } from './texts.ts';

export default function StatementPage(): ReactNode {
  const [t, [parameters]] = [useText(), useSearchParams()];
  const [laboratory_id, year] = ['laboratory_id', 'year'].map(
    (name) => Number(parameters.get(name)) || undefined,
  );
  const whose = laboratory_id ? (
    <RecordLink resource="laboratories" id={laboratory_id} />
  ) : (
    t(texts.everyContract)
  );
  return (
    <Page title={t(texts.statement)} subtitle={whose}>
      <Statement key={String(parameters)} subject={{ laboratory_id }} firstYear={year} />
    </Page>
  );
}
