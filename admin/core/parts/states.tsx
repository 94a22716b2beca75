import InboxIcon from '@mui/icons-material/InboxOutlined';
import { Alert, Button, CircularProgress, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { isOutage } from '../data/http.ts';
import { useText } from '../i18n/useText.ts';
import { texts } from '../texts.ts';

export function Loading(): ReactNode {
  const t = useText();
  return (
    <Stack sx={{ alignItems: 'center', py: 6 }}>
      <CircularProgress size={28} aria-label={t(texts.loading)} />
    </Stack>
  );
}

/** Says that there is nothing, and what to do next. */
export function EmptyState({
  title,
  help,
  children,
}: {
  title: string;
  help?: string;
  children?: ReactNode;
}): ReactNode {
  return (
    <Stack spacing={1} sx={{ alignItems: 'center', textAlign: 'center', px: 2, py: 5 }}>
      <InboxIcon sx={{ fontSize: 40, color: 'text.disabled' }} />
      <Typography sx={{ fontWeight: 600 }}>{title}</Typography>
      {help && (
        <Typography color="textSecondary" sx={{ maxWidth: 480 }}>
          {help}
        </Typography>
      )}
      {children}
    </Stack>
  );
}

export function ErrorState({
  error,
  onRetry,
}: {
  error: Pick<Error, 'message'>;
  onRetry?(): unknown;
}): ReactNode {
  const t = useText();
  const action = onRetry && (
    <Button color="inherit" onClick={() => onRetry()}>
      {t(texts.retry)}
    </Button>
  );
  return (
    <Alert severity="error" action={action} sx={{ my: 1, alignItems: 'center' }}>
      {error.message}
    </Alert>
  );
}

interface Query<Data> {
  data: Data | undefined;
  error: Error | null;
  refetch(): unknown;
}

/**
 * A query's data once it is there; until then, its progress or its failure. An outage while it is
 * fetched again leaves it on screen, with whatever is being typed there.
 */
export function Loaded<Data>({
  query,
  children,
}: {
  query: Query<Data>;
  children(data: Data): ReactNode;
}): ReactNode {
  const { data, error, refetch } = query;
  if (data === undefined && !error) return <Loading />;
  return (
    <>
      {error && <ErrorState error={error} onRetry={refetch} />}
      {data !== undefined && (!error || isOutage(error)) && children(data)}
    </>
  );
}
