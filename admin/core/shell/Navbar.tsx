import FullscreenIcon from '@mui/icons-material/FullscreenOutlined';
import MenuIcon from '@mui/icons-material/MenuOutlined';
import SearchIcon from '@mui/icons-material/SearchOutlined';
import SettingsIcon from '@mui/icons-material/SettingsOutlined';
import {
  Avatar,
  Box,
  IconButton,
  type IconButtonProps,
  ListSubheader,
  Menu,
  MenuItem,
  Tooltip,
  Typography,
} from '@mui/material';
import { type ReactNode, Suspense, lazy, useState } from 'react';
import { Link } from 'react-router-dom';
import { useBlueprint } from '../blueprint.ts';
import { fileUrl } from '../data/api.ts';
import { useAnnounce } from '../data/useAction.ts';
import { useText } from '../i18n/useText.ts';
import { Slot } from '../parts/Slot.tsx';
import { initialOf } from '../parts/initial.ts';
import { useMe, useSignOut } from '../session/session.ts';
import { LanguageSwitch } from './LanguageSwitch.tsx';
import { texts } from './texts.ts';

const ScreenFinder = lazy(() => import('./ScreenFinder.tsx'));
const SettingsPanel = lazy(() => import('./SettingsPanel.tsx'));
const WIDE_ONLY = { display: { xs: 'none', sm: 'inline-flex' } };

export function Navbar({ onToggleMenu }: { onToggleMenu(): void }): ReactNode {
  const [t, { affiliations }, announce] = [useText(), useMe(), useAnnounce()];
  const [panel, setPanel] = useState<'finder' | 'settings'>();
  const items = useBlueprint().features.flatMap((feature) => feature.navbar ?? []);
  const toggleFullscreen = (): unknown => {
    if (!document.fullscreenEnabled) return announce.warn(texts.noFullscreen);
    return document.fullscreenElement
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen();
  };
  const close = (): void => setPanel(undefined);
  return (
    <Box sx={{ display: 'flex', alignItems: 'center', gap: { sm: 0.5 }, px: 1, height: 52 }}>
      <NavbarButton title={t(texts.toggleMenu)} onClick={onToggleMenu}>
        <MenuIcon />
      </NavbarButton>
      <Typography
        noWrap
        color="textSecondary"
        sx={{ flex: 1, visibility: { xs: 'hidden', sm: 'visible' } }}
      >
        {affiliations?.[0] && t(affiliations[0].name)}
      </Typography>
      <NavbarButton title={t(texts.findScreen)} onClick={() => setPanel('finder')}>
        <SearchIcon />
      </NavbarButton>
      <NavbarButton title={t(texts.fullscreen)} onClick={toggleFullscreen} sx={WIDE_ONLY}>
        <FullscreenIcon />
      </NavbarButton>
      <Slot components={items} />
      <LanguageSwitch />
      <NavbarButton title={t(texts.settings)} onClick={() => setPanel('settings')}>
        <SettingsIcon />
      </NavbarButton>
      <AccountMenu />
      <Suspense>
        {panel === 'finder' && <ScreenFinder onClose={close} />}
        {panel === 'settings' && <SettingsPanel onClose={close} />}
      </Suspense>
    </Box>
  );
}

export function NavbarButton({ title, ...props }: IconButtonProps & { title: string }): ReactNode {
  return (
    <Tooltip title={title}>
      <IconButton {...props} />
    </Tooltip>
  );
}

function AccountMenu(): ReactNode {
  const [t, { name, avatar }] = [useText(), useMe()];
  const [anchor, setAnchor] = useState<Element>();
  const signOut = useSignOut();
  return (
    <>
      <NavbarButton
        title={t(texts.account)}
        size="small"
        onClick={(event) => setAnchor(event.currentTarget)}
      >
        <Avatar
          src={avatar ? fileUrl(avatar) : undefined}
          alt=""
          sx={{ width: 32, height: 32, fontSize: 14, bgcolor: 'primary.main' }}
        >
          {initialOf(name)}
        </Avatar>
      </NavbarButton>
      <Menu
        open={Boolean(anchor)}
        anchorEl={anchor}
        onClose={() => setAnchor(undefined)}
        onClick={() => setAnchor(undefined)}
      >
        <ListSubheader role="presentation" sx={{ lineHeight: 2.5 }}>
          <bdi>{name}</bdi>
        </ListSubheader>
        <MenuItem component={Link} to="/">
          {t(texts.home)}
        </MenuItem>
        <MenuItem component={Link} to="/userinfo">
          {t(texts.profile)}
        </MenuItem>
        <MenuItem onClick={signOut}>{t(texts.signOut)}</MenuItem>
      </Menu>
    </>
  );
}
