import { EmptyState, Page, Panel } from 'makhbar/admin';
import { SignInForm } from '../admin/core/session/SignInForm.tsx';
import { ErrorPage } from '../admin/core/shell/ErrorPage.tsx';
import { Layout } from '../admin/core/shell/Layout.tsx';
import { Navbar as NavbarPart } from '../admin/core/shell/Navbar.tsx';
import SettingsPanel from '../admin/core/shell/SettingsPanel.tsx';
import { Sidebar as SidebarPart } from '../admin/core/shell/Sidebar.tsx';
import { VisitedTabs } from '../admin/core/shell/VisitedTabs.tsx';
import { ARABIC } from './support.ts';

export default { title: 'Shell', parameters: { layout: 'fullscreen', path: '/laboratories' } };

const nothing = () => undefined;

export const Whole = {
  render: () => (
    <Layout>
      <Page title="Makhbar">
        <Panel>
          <EmptyState title="…" />
        </Panel>
      </Page>
    </Layout>
  ),
};
export const WholeArabic = { ...Whole, ...ARABIC };
export const Sidebar = { render: () => <SidebarPart /> };
export const SidebarArabic = { ...Sidebar, ...ARABIC };
export const Navbar = { render: () => <NavbarPart onToggleMenu={nothing} /> };
export const NavbarArabic = { ...Navbar, ...ARABIC };
export const Tabs = { render: () => <VisitedTabs title="" /> };
export const TabsArabic = { ...Tabs, ...ARABIC };
export const Settings = { render: () => <SettingsPanel onClose={nothing} /> };
export const SettingsArabic = { ...Settings, ...ARABIC };
export const SignIn = {
  render: () => <SignInForm onSignedIn={nothing} />,
  parameters: { layout: 'centered' },
};
export const SignInArabic = { ...SignIn, ...ARABIC };
export const Denied = { render: () => <ErrorPage status={401} /> };
export const DeniedArabic = { ...Denied, ...ARABIC };
