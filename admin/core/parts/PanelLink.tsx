import { Box, ButtonBase, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';

interface Props {
  to: string;
  title: string;
  detail?: string;
  start?: ReactNode;
  end?: ReactNode;
}

/** A line of a panel, which leads to what it names. */
export function PanelLink({ to, title, detail, start, end }: Props): ReactNode {
  return (
    <ButtonBase
      component={Link}
      to={to}
      sx={{
        display: 'flex',
        gap: 1.5,
        px: 2.5,
        py: 1,
        '& + &': { borderTop: 1, borderColor: 'divider' },
        '&:hover': { bgcolor: 'action.hover' },
        '&.Mui-focusVisible': { outlineOffset: -3, borderRadius: 1 },
      }}
    >
      {start}
      <Box sx={{ flex: 1, minWidth: 0 }}>
        <Typography color="primary" sx={{ fontWeight: 600 }}>
          <bdi>{title}</bdi>
        </Typography>
        {detail && (
          <Typography variant="body2" color="textSecondary">
            <bdi>{detail}</bdi>
          </Typography>
        )}
      </Box>
      {end}
    </ButtonBase>
  );
}

export function PanelNote({ children }: { children: string }): ReactNode {
  return (
    <Typography color="textSecondary" sx={{ p: 2.5 }}>
      {children}
    </Typography>
  );
}
