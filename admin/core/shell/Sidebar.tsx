import ExpandIcon from '@mui/icons-material/ExpandMoreOutlined';
import { Box, ButtonBase, Collapse, darken } from '@mui/material';
import type { MenuEntry } from 'makhbar/model';
import { type ReactNode, memo, useState } from 'react';
import { Link, useLocation } from 'react-router-dom';
import { useBlueprint } from '../blueprint.ts';
import { useText } from '../i18n/useText.ts';
import { Slot } from '../parts/Slot.tsx';
import { usePreferences } from '../preferences.tsx';
import { useMe } from '../session/session.ts';
import { Brand } from './Brand.tsx';
import { trailOf } from './menu.ts';
import { texts } from './texts.ts';

const WIDTH = 210;
const ITEM = {
  width: '100%',
  justifyContent: 'flex-start',
  textAlign: 'start',
  gap: 1.25,
  px: 1.25,
  py: 1,
  borderRadius: 1,
  font: 'inherit',
  lineHeight: 1.25,
  '&:hover': { bgcolor: '#8896a833' },
  '&.Mui-focusVisible': { outlineColor: 'currentColor', outlineOffset: -3 },
};

export function Sidebar(): ReactNode {
  const t = useText();
  const { menus } = useMe();
  const [{ darkMenu, sidebarLogo }] = usePreferences();
  const extras = useBlueprint().features.flatMap(({ menuItems = [] }) => menuItems);
  const trail = trailOf(menus, useLocation().pathname);
  return (
    <Box
      component="nav"
      aria-label={t(texts.menu)}
      sx={{
        width: WIDTH,
        flex: 'none',
        height: '100vh',
        position: 'sticky',
        top: 0,
        overflowY: 'auto',
        scrollbarWidth: 'thin',
        p: 1,
        typography: 'body2',
        borderRight: 1,
        borderColor: 'divider',
        color: darkMenu ? '#e4eaf2' : 'text.primary',
        bgcolor: (theme) =>
          darkMenu ? darken(theme.palette.primary.main, 0.62) : theme.palette.background.paper,
      }}
    >
      {sidebarLogo === 1 && (
        <Box sx={{ px: 1, pt: 0.5, pb: 2 }}>
          <Brand />
        </Box>
      )}
      {menus.map((entry) =>
        'children' in entry ? (
          <Section key={entry.resource} entry={entry} trail={trail} />
        ) : (
          <Item key={entry.resource} entry={entry} isCurrent={trail.includes(entry)} />
        ),
      )}
      <Slot components={extras} />
    </Box>
  );
}

function Section({ entry, trail }: { entry: MenuEntry; trail: MenuEntry[] }): ReactNode {
  const [chosen, setChosen] = useState<boolean>();
  const isOpen = chosen ?? trail.includes(entry);
  return (
    <>
      <ButtonBase
        aria-expanded={isOpen}
        onClick={() => setChosen(!isOpen)}
        sx={{ ...ITEM, fontWeight: 600 }}
      >
        <Title entry={entry} />
        <ExpandIcon
          sx={{ fontSize: 16, rotate: isOpen ? '180deg' : '0deg', transition: 'rotate 150ms' }}
        />
      </ButtonBase>
      <Collapse in={isOpen} unmountOnExit sx={{ pl: 1.25 }}>
        {entry.children?.map((child) => (
          <Item key={child.resource} entry={child} isCurrent={trail.includes(child)} />
        ))}
      </Collapse>
    </>
  );
}

const Item = memo(function Item({
  entry,
  isCurrent,
}: {
  entry: MenuEntry;
  isCurrent: boolean;
}): ReactNode {
  return (
    <MenuLink to={entry.path} isCurrent={isCurrent}>
      <Title entry={entry} />
    </MenuLink>
  );
});

/** A line of the menu, for a feature's `menuItems`. */
export function MenuLink({
  to,
  isCurrent,
  children,
}: {
  to: string;
  isCurrent?: boolean;
  children: ReactNode;
}): ReactNode {
  const current = { color: '#fff', '&&': { bgcolor: 'primary.main' } };
  return (
    <ButtonBase
      component={Link}
      to={to}
      aria-current={isCurrent ? 'page' : undefined}
      sx={{ ...ITEM, py: 0.85, ...(isCurrent && current) }}
    >
      {children}
    </ButtonBase>
  );
}

function Title({ entry }: { entry: MenuEntry }): ReactNode {
  const t = useText();
  const Icon = useBlueprint().icons[entry.icon];
  return (
    <>
      {Icon && <Icon sx={{ fontSize: 18, opacity: 0.85 }} />}
      <Box component="span" sx={{ flex: 1 }}>
        {t(entry.title)}
      </Box>
    </>
  );
}
