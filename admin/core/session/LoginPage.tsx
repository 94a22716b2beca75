import { Alert, Link, Stack } from '@mui/material';
import type { ReactNode } from 'react';
import { Link as RouterLink, Navigate, useSearchParams } from 'react-router-dom';
import { routesOf, useBlueprint } from '../blueprint.ts';
import { useText } from '../i18n/useText.ts';
import { Slot } from '../parts/Slot.tsx';
import { PublicPage } from '../shell/PublicPage.tsx';
import { SignInForm } from './SignInForm.tsx';
import { SignInWays } from './SignInWays.tsx';
import { useSession } from './session.ts';
import { texts } from './texts.ts';

export function LoginPage(): ReactNode {
  const t = useText();
  const blueprint = useBlueprint();
  const session = useSession();
  const [parameters] = useSearchParams();
  const wanted = parameters.get('redirect') ?? '';
  if (session.data) return <Navigate to={/^\/(?![/\\])/.test(wanted) ? wanted : '/'} replace />;
  const Frame =
    blueprint.features.findLast(({ signInPage }) => signInPage)?.signInPage ?? SignInPage;
  return (
    <Frame>
      {session.error && (
        <Alert severity="warning" sx={{ mb: 2 }}>
          {t(texts.verificationFailed)}
        </Alert>
      )}
      <SignInWays />
      <SignInForm onSignedIn={() => session.refetch()} />
      <Stack direction="row" sx={{ mt: 3, justifyContent: 'space-between' }}>
        <Link component={RouterLink} to="/reset-pw">
          {t(texts.forgotten)}
        </Link>
        {routesOf(blueprint).some(({ path }) => path === '/registration') && (
          <Link component={RouterLink} to="/registration">
            {t(texts.register)}
          </Link>
        )}
      </Stack>
      <Slot components={blueprint.features.flatMap(({ signInPanels = [] }) => signInPanels)} />
    </Frame>
  );
}

function SignInPage({ children }: { children: ReactNode }): ReactNode {
  return <PublicPage title={useText()(texts.signIn)}>{children}</PublicPage>;
}
