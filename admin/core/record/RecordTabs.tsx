import ExpandIcon from '@mui/icons-material/ExpandMoreOutlined';
import { Box, Button, Menu, MenuItem, Tab, Tabs } from '@mui/material';
import { type ReactNode, useState } from 'react';
import { useText } from '../i18n/useText.ts';
import { Counted } from '../parts/Counted.tsx';
import { useCan } from '../session/session.ts';
import { texts as common } from '../texts.ts';
import type { RecordTab } from './useTabs.tsx';

interface Props {
  tabs: RecordTab[];
  active: RecordTab;
  onOpen(key: string): void;
}

const MOST_TABS = 6;

/** Six tabs at most. An empty list is under "More" for those who could add to it, and hidden from others. */
export function RecordTabs({ tabs, active, onOpen }: Props): ReactNode {
  const [t, can] = [useText(), useCan()];
  const [anchor, setAnchor] = useState<Element>();
  const isEmpty = (tab: RecordTab): boolean => Boolean(tab.isMinor) && tab.count === 0;
  const usual = tabs.filter((tab) => !isEmpty(tab)).slice(0, MOST_TABS);
  const shown = usual.includes(active) ? usual : [...usual.slice(0, MOST_TABS - 1), active];
  const others = tabs.filter(
    (tab) => !shown.includes(tab) && (!isEmpty(tab) || can(`${tab.list?.resource}.create`)),
  );
  return (
    <Box sx={{ display: 'flex', alignItems: 'center', borderBottom: 1, borderColor: 'divider' }}>
      <Tabs value={active.key} onChange={(_, key: string) => onOpen(key)} variant="scrollable">
        {shown.map(({ key, label, count }) => (
          <Tab
            key={key}
            value={key}
            label={<Counted count={count}>{t(label)}</Counted>}
            sx={{ minWidth: 0, whiteSpace: 'nowrap' }}
          />
        ))}
      </Tabs>
      {others.length > 0 && (
        <Button
          color="inherit"
          endIcon={<ExpandIcon />}
          aria-haspopup="menu"
          onClick={(event) => setAnchor(event.currentTarget)}
          sx={({ typography }) => ({
            flex: 'none',
            mb: 0.5,
            fontSize: typography.body2.fontSize,
            color: 'text.secondary',
          })}
        >
          {t(common.more)}
        </Button>
      )}
      <Menu
        open={Boolean(anchor)}
        anchorEl={anchor}
        onClose={() => setAnchor(undefined)}
        onClick={() => setAnchor(undefined)}
      >
        {others
          .toSorted((a, b) => Number(isEmpty(a)) - Number(isEmpty(b)))
          .map(({ key, label, count }) => (
            <MenuItem key={key} onClick={() => onOpen(key)}>
              <Counted count={count}>{t(label)}</Counted>
            </MenuItem>
          ))}
      </Menu>
    </Box>
  );
}
