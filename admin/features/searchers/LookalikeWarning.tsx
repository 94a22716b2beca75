import { Alert } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { RecordLink, api, unwrap, useDebounced, useText } from 'makhbar/admin';
import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { texts } from './texts.ts';

/** Inside a form that enters a researcher: who already has a name like the one being typed. */
export function LookalikeWarning({ record }: { record?: { id: number } }): ReactNode {
  const t = useText();
  const query = {
    lastname_fr: useName('lastname_fr'),
    firstname_fr: useName('firstname_fr'),
    lastname_ar: useName('lastname_ar'),
    firstname_ar: useName('firstname_ar'),
  };
  const { data = [] } = useQuery({
    queryKey: ['searchers', 'lookalikes', query],
    queryFn: () => unwrap(api.GET('/api/v1/searchers/lookalikes', { params: { query } })),
    enabled:
      !record &&
      Boolean(
        (query.lastname_fr ?? query.lastname_ar) && (query.firstname_fr ?? query.firstname_ar),
      ),
  });
  return (
    data.length > 0 && (
      <Alert severity="warning">
        {t(texts.lookalikes)}
        {data.map(({ id, display, establishments: [place] }) => (
          <div key={id}>
            <b>
              <bdi>{t(display)}</bdi>
            </b>{' '}
            {place && <RecordLink resource="establishments" id={place} />}
          </div>
        ))}
      </Alert>
    )
  );
}

function useName(name: string): string | undefined {
  const typed = String(useDebounced<unknown>(useWatch({ name })) ?? '').trim();
  return typed === '' ? undefined : typed;
}
