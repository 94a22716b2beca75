import { Alert, Button } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { api, unwrap } from '../data/api.ts';
import { useText } from '../i18n/useText.ts';
import { Loaded } from '../parts/states.tsx';
import { PublicPage } from './PublicPage.tsx';
import { texts } from './texts.ts';

export default function ConnectionPage(): ReactNode {
  const t = useText();
  const query = useQuery({
    queryKey: ['health'],
    async queryFn() {
      const start = performance.now();
      const { version } = await unwrap(api.GET('/api/health'));
      return { version, time: Math.round(performance.now() - start) };
    },
  });
  return (
    <PublicPage title={t(texts.connection)}>
      <Loaded query={query}>
        {(result) => <Alert severity="success">{t(texts.connected, result)}</Alert>}
      </Loaded>
      <Button component={Link} to="/" sx={{ mt: 2 }}>
        {t(texts.home)}
      </Button>
    </PublicPage>
  );
}
