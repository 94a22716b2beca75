// The dialog follows `?researcher=<id>` on any page, so its address can be shared and Back closes it.
import { Link } from '@mui/material';
import { type ReactNode, lazy } from 'react';
import { Link as RouterLink, useLocation, useSearchParams } from 'react-router-dom';
import { PARAMETER } from './link.ts';

const ResearcherDialog = lazy(() => import('./ResearcherDialog.tsx'));

export function ResearcherLink({ id, children }: { id: number; children: ReactNode }): ReactNode {
  const { search, state } = useLocation();
  const parameters = new URLSearchParams(search);
  parameters.set(PARAMETER, String(id));
  return (
    <Link component={RouterLink} to={`?${parameters}`} state={state} aria-haspopup="dialog">
      {children}
    </Link>
  );
}

export function ResearcherOverlay(): ReactNode {
  const [parameters, setParameters] = useSearchParams();
  const { state } = useLocation();
  const id = parameters.get(PARAMETER);
  const close = (): void =>
    setParameters(
      [...parameters].filter(([name]) => name !== PARAMETER),
      { replace: true, state },
    );
  return id !== null && <ResearcherDialog key={id} id={Number(id)} onClose={close} />;
}
