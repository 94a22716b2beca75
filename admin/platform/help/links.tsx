import HelpIcon from '@mui/icons-material/HelpOutlineOutlined';
import { IconButton, Link, Tooltip, Typography } from '@mui/material';
import { useLanguage, useMe, useText } from 'makhbar/admin';
import type { ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
import { texts } from './texts.ts';

/** It opens another tab, so that a half-filled form stays beside its guide. */
export function HelpButton(): ReactNode {
  const t = useText();
  const address = useHelpAddress(useMe().roles);
  return (
    <Tooltip title={t(texts.help)}>
      <IconButton href={address} target="_blank">
        <HelpIcon />
      </IconButton>
    </Tooltip>
  );
}

export function SignInHelp(): ReactNode {
  const t = useText();
  return (
    <Typography sx={{ mt: 1.5 }}>
      <Link href={useHelpAddress([])}>{t(texts.signInHelp)}</Link>
    </Typography>
  );
}

/** The server chooses the page, so that the interface need not load the list of guides. */
function useHelpAddress(roles: string[]): string {
  const language = useLanguage();
  const { pathname, search } = useLocation();
  const tab = new URLSearchParams(search).get('tab');
  const screen = tab ? `${pathname}?tab=${tab}` : pathname;
  return `/help?${new URLSearchParams({ language, screen, roles: roles.join() })}`;
}
