import { Page, useText } from 'makhbar/admin';
import type { ReactNode } from 'react';
import { Statement } from './Statement.tsx';
import { texts } from './texts.ts';

export default function StatementPage(): ReactNode {
  const t = useText();
  return (
    <Page title={t(texts.statement)} subtitle={t(texts.everyContract)}>
      <Statement subject={{}} />
    </Page>
  );
}
