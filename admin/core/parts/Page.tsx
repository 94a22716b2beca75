import { Box, Card, Stack, Typography } from '@mui/material';
import type { Label } from 'makhbar/model';
import { type ReactNode, createContext, use, useEffect, useEffectEvent } from 'react';
import { PageHeading } from './PageHeading.tsx';

/** Tells the breadcrumb and the visited tabs what the screen is called. */
export const TitleContext = createContext<(title: string, titles?: Label) => void>(() => undefined);

interface PageProps {
  title: string;
  /** The title in each language, for a visited tab to follow a switch. */
  titles?: Label;
  /** Shown before the title. */
  picture?: ReactNode;
  subtitle?: ReactNode;
  /** Shown beside the title, such as a status chip. */
  badge?: ReactNode;
  actions?: ReactNode;
  children: ReactNode;
}

/** A screen: its heading, its buttons, then its parts, one under the other. */
export function Page({
  title,
  titles,
  picture,
  subtitle,
  badge,
  actions,
  children,
}: PageProps): ReactNode {
  const announce = use(TitleContext);
  const tell = useEffectEvent(() => announce(title, titles));
  useEffect(() => tell(), [title]);
  return (
    <Stack spacing={2} useFlexGap>
      <Row spread>
        {picture}
        <Box sx={{ flex: '1 1 240px', minWidth: 0 }}>
          <Row>
            <PageHeading title={title} />
            {badge}
          </Row>
          {subtitle && (
            <Typography component="div" color="textSecondary">
              {subtitle}
            </Typography>
          )}
        </Box>
        <Row>{actions}</Row>
      </Row>
      {children}
    </Stack>
  );
}

/** A titled card. `flush` lets a table reach its edges. */
export function Panel({
  title,
  actions,
  flush,
  children,
}: {
  title?: string;
  actions?: ReactNode;
  flush?: boolean;
  children: ReactNode;
}): ReactNode {
  return (
    <Card sx={{ minWidth: 0 }}>
      {(title ?? actions) && (
        <Box sx={{ px: 2.5, py: 1.5, borderBottom: 1, borderColor: 'divider' }}>
          <Row spread>
            {title && <Typography variant="h2">{title}</Typography>}
            <Row>{actions}</Row>
          </Row>
        </Box>
      )}
      <Box sx={{ p: flush ? 0 : 2.5 }}>{children}</Box>
    </Card>
  );
}

/** Items side by side, which wrap on a narrow screen. */
export function Row({ spread, children }: { spread?: boolean; children: ReactNode }): ReactNode {
  return (
    <Box
      sx={{
        display: 'flex',
        flexWrap: 'wrap',
        gap: 1,
        alignItems: 'center',
        justifyContent: spread ? 'space-between' : undefined,
      }}
    >
      {children}
    </Box>
  );
}

/** Equal columns, as many as fit. */
export function Columns({
  min = 260,
  gutter = 2,
  children,
}: {
  min?: number;
  gutter?: number;
  children: ReactNode;
}): ReactNode {
  return (
    <Box
      sx={{
        display: 'grid',
        rowGap: 2,
        columnGap: gutter,
        alignItems: 'start',
        gridTemplateColumns: `repeat(auto-fit, minmax(min(${min}px, 100%), 1fr))`,
      }}
    >
      {children}
    </Box>
  );
}
