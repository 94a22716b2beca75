import { Columns, Page, PageActions, Slot, useBlueprint, useText } from 'makhbar/admin';
import type { ReactNode } from 'react';
import { IdentityPanel } from './IdentityPanel.tsx';
import { SecurityPanel } from './SecurityPanel.tsx';
import { TokensPanel } from './TokensPanel.tsx';
import { texts } from './texts.ts';

export default function ProfilePage(): ReactNode {
  const t = useText();
  const panels = useBlueprint().features.flatMap(({ profilePanels }) => profilePanels ?? []);
  return (
    <Page title={t(texts.profile)} actions={<PageActions page="profile" />}>
      <Columns min={420}>
        <IdentityPanel />
        <SecurityPanel />
        <Slot components={panels} />
      </Columns>
      <TokensPanel />
    </Page>
  );
}
