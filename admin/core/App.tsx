import { type ReactNode, lazy, useEffect } from 'react';
import { Navigate, Route, Routes, useLocation } from 'react-router-dom';
import { Providers } from './Providers.tsx';
import { routesOf, useBlueprint } from './blueprint.ts';
import { Boundary } from './parts/Boundary.tsx';
import { Slot } from './parts/Slot.tsx';
import { Loading } from './parts/states.tsx';
import { useAccountLanguage } from './preferences.tsx';
import { LoginPage } from './session/LoginPage.tsx';
import { RenewalDialog } from './session/RenewalDialog.tsx';
import { MeContext, useSession } from './session/session.ts';
import { ErrorPage } from './shell/ErrorPage.tsx';
import { Screens } from './shell/Screens.tsx';
import type { AdminBlueprint } from './types.ts';

const loadLayout = (): Promise<typeof import('./shell/Layout.tsx')> => import('./shell/Layout.tsx');
const Layout = lazy(async () => ({ default: (await loadLayout()).Layout }));
const ConnectionPage = lazy(() => import('./shell/ConnectionPage.tsx'));

export function App({ blueprint }: { blueprint: AdminBlueprint }): ReactNode {
  const open = routesOf(blueprint).filter((route) => route.public);
  return (
    <Providers blueprint={blueprint}>
      <Boundary>
        <Routes>
          <Route path="/login" element={<LoginPage />} />
          <Route path="/testcon" element={<ConnectionPage />} />
          <Route path="/error/401" element={<ErrorPage status={401} />} />
          <Route path="/error/404" element={<ErrorPage status={404} />} />
          <Route path="/access-denied" element={<Navigate to="/error/401" replace />} />
          <Route path="/error" element={<Navigate to="/error/404" replace />} />
          {open.map(({ path, component }) => (
            <Route key={path} path={path} Component={component} />
          ))}
          <Route path="*" element={<SignedIn />} />
        </Routes>
      </Boundary>
    </Providers>
  );
}

function SignedIn(): ReactNode {
  const { data: me, isPending } = useSession();
  const { pathname, search } = useLocation();
  const { features } = useBlueprint();
  const overlays = features.flatMap((feature) => feature.overlays ?? []);
  const Frame = features.findLast(({ layout }) => layout)?.layout ?? Layout;
  useAccountLanguage(me?.language);
  // It loads while the session is asked for.
  useEffect(() => void loadLayout().catch(() => undefined), []);
  if (isPending) return <Loading />;
  if (!me)
    return <Navigate to={`/login?redirect=${encodeURIComponent(pathname + search)}`} replace />;
  return (
    <MeContext value={me}>
      <Frame>
        <Screens />
      </Frame>
      <Slot components={overlays} />
      <RenewalDialog />
    </MeContext>
  );
}
