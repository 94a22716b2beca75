import { Button, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useText } from '../i18n/useText.ts';
import { PublicPage } from './PublicPage.tsx';
import { texts } from './texts.ts';

export function ErrorPage({ status }: { status: 401 | 404 }): ReactNode {
  const t = useText();
  return (
    <PublicPage title={t(status === 401 ? texts.denied : texts.notFound)}>
      <Typography sx={{ mb: 3 }}>
        {t(status === 401 ? texts.deniedHelp : texts.notFoundHelp)}
      </Typography>
      <Button variant="contained" component={Link} to="/">
        {t(texts.home)}
      </Button>
    </PublicPage>
  );
}
