import { Box } from '@mui/material';
import type { ReactNode } from 'react';
import { useText } from '../i18n/useText.ts';
import logo from './logo.svg';
import { texts } from './texts.ts';

export function Brand({ size = 30 }: { size?: number }): ReactNode {
  const t = useText();
  return (
    <Box
      sx={{
        display: 'flex',
        alignItems: 'center',
        gap: 1.25,
        fontWeight: 600,
        fontSize: size * 0.62,
      }}
    >
      <img src={logo} alt="" width={size} height={size} />
      {t(texts.product)}
    </Box>
  );
}
