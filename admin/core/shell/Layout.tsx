import UpIcon from '@mui/icons-material/KeyboardArrowUpOutlined';
import {
  Box,
  Drawer,
  Fab,
  LinearProgress,
  Link,
  useMediaQuery,
  useScrollTrigger,
} from '@mui/material';
import { useIsFetching } from '@tanstack/react-query';
import type { Label } from 'makhbar/model';
import { type ReactNode, useCallback, useEffect, useMemo, useState } from 'react';
import { useLocation } from 'react-router-dom';
import { useText } from '../i18n/useText.ts';
import { TitleContext } from '../parts/Page.tsx';
import { usePreferences } from '../preferences.tsx';
import { texts as common } from '../texts.ts';
import { Breadcrumb } from './Breadcrumb.tsx';
import { Navbar } from './Navbar.tsx';
import { Sidebar } from './Sidebar.tsx';
import { VisitedTabs } from './VisitedTabs.tsx';
import { texts } from './texts.ts';

const BACK_TO_TOP_PX = 300;

export function Layout({ children }: { children: ReactNode }): ReactNode {
  const t = useText();
  const { pathname } = useLocation();
  const [preferences, choose] = usePreferences();
  const isMobile = useMediaQuery((theme) => theme.breakpoints.down('md'), { noSsr: true });
  const [isDrawerOpen, setDrawerOpen] = useState(false);
  const [{ title, titles }, setNames] = useState<{ title: string; titles?: Label }>({ title: '' });
  const setTitle = useCallback((title: string, titles?: Label) => setNames({ title, titles }), []);
  useEffect(() => {
    setDrawerOpen(false);
    scrollTo(0, 0);
  }, [pathname]);
  // It stays as it is when the screen or its title changes.
  const navbar = useMemo(
    () => (
      <Navbar
        onToggleMenu={() =>
          isMobile ? setDrawerOpen(true) : choose('sidebar', preferences.sidebar ? 0 : 1)
        }
      />
    ),
    [isMobile, choose, preferences.sidebar],
  );
  return (
    <Box sx={{ display: 'flex', minHeight: '100vh' }}>
      <Link
        href="#content"
        sx={{
          position: 'fixed',
          top: -99,
          zIndex: 'tooltip',
          p: 1,
          bgcolor: 'background.paper',
          '&:focus': { top: 0 },
        }}
      >
        {t(texts.skip)}
      </Link>
      {isMobile ? (
        <Drawer
          open={isDrawerOpen}
          onClose={() => setDrawerOpen(false)}
          // It closes before the page changes, or it would take the focus back from the new heading.
          onClick={({ target }) => (target as Element).closest('a') && setDrawerOpen(false)}
          slotProps={{ paper: { 'aria-label': t(texts.menu) } }}
        >
          <Sidebar />
        </Drawer>
      ) : (
        preferences.sidebar === 1 && <Sidebar />
      )}
      <Box sx={{ flex: 1, minWidth: 0 }}>
        <Box
          component="header"
          sx={{
            position: preferences.fixedHeader ? 'sticky' : 'relative',
            top: 0,
            zIndex: 'appBar',
            bgcolor: 'background.paper',
            borderBottom: 1,
            borderColor: 'divider',
          }}
        >
          <Progress />
          {navbar}
          {preferences.pageTabs === 1 && <VisitedTabs title={title} titles={titles} />}
        </Box>
        <Box component="main" id="content" sx={{ px: { xs: 1.5, md: 3 }, pt: 1.5, pb: 8 }}>
          <Breadcrumb title={title} />
          <TitleContext value={setTitle}>{children}</TitleContext>
          <BackToTop />
        </Box>
      </Box>
    </Box>
  );
}

/** A separate component, so that the layout does not render again for each request. */
function Progress(): ReactNode {
  const t = useText();
  const isBusy = useIsFetching({ predicate: (query) => query.state.data === undefined }) > 0;
  return (
    isBusy && (
      <LinearProgress
        aria-label={t(common.loading)}
        sx={{ position: 'absolute', inset: '0 0 auto', height: 2 }}
      />
    )
  );
}

function BackToTop(): ReactNode {
  const t = useText();
  const isScrolled = useScrollTrigger({ disableHysteresis: true, threshold: BACK_TO_TOP_PX });
  return (
    isScrolled && (
      <Fab
        size="small"
        aria-label={t(texts.top)}
        onClick={() => scrollTo({ top: 0, behavior: 'smooth' })}
        sx={{ position: 'fixed', bottom: 20, right: 20 }}
      >
        <UpIcon />
      </Fab>
    )
  );
}
