import { Box, Card, Typography, darken } from '@mui/material';
import { site } from 'makhbar/model';
import type { ReactNode } from 'react';
import { useText } from '../i18n/useText.ts';
import { Row } from '../parts/Page.tsx';
import { PageHeading } from '../parts/PageHeading.tsx';
import { Brand } from './Brand.tsx';
import { OtherLanguages } from './LanguageSwitch.tsx';

/** The frame of the screens that need no session. */
export function PublicPage({
  title,
  width = 420,
  children,
}: {
  title: string;
  width?: number;
  children: ReactNode;
}): ReactNode {
  const t = useText();
  return (
    <Box sx={{ minHeight: '100vh' }}>
      <Box
        component="header"
        sx={{
          color: '#fff',
          bgcolor: (theme) => darken(theme.palette.primary.main, 0.62),
          px: 2,
          pt: { xs: 3, sm: 8 },
          pb: 12,
        }}
      >
        <Box sx={{ maxWidth: width, mx: 'auto' }}>
          <Row spread>
            <Brand size={44} />
            <OtherLanguages />
          </Row>
          {site.motto && (
            <Typography sx={{ mt: 1.5, color: '#d3dde9' }}>{t(site.motto)}</Typography>
          )}
        </Box>
      </Box>
      <Box component="main" sx={{ px: 2, pb: 4, mt: -9 }}>
        <Card
          sx={{
            maxWidth: width,
            mx: 'auto',
            p: { xs: 2.5, sm: 4 },
            boxShadow: '0 10px 30px #1a25331a',
          }}
        >
          <PageHeading title={title} sx={{ mb: 3 }} />
          {children}
        </Card>
      </Box>
    </Box>
  );
}
