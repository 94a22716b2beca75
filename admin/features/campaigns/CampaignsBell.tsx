import CampaignIcon from '@mui/icons-material/CampaignOutlined';
import { Badge, ListItemText, Menu, MenuItem } from '@mui/material';
import { NavbarButton, useText } from 'makhbar/admin';
import { formatInstant } from 'makhbar/model';
import { type ReactNode, useState } from 'react';
import { Link } from 'react-router-dom';
import { RecordName, callTexts, kindOf, useOpenCampaigns } from '../demands/public.ts';

const BADGE_LIMIT = 100;

export default function CampaignsBell(): ReactNode {
  const [t, calls = []] = [useText(), useOpenCampaigns()];
  const [anchor, setAnchor] = useState<Element>();
  const close = (): void => setAnchor(undefined);
  return (
    <>
      <NavbarButton
        title={`${t(callTexts.openCalls)} (${calls.length})`}
        onClick={(event) => setAnchor(event.currentTarget)}
      >
        <Badge badgeContent={calls.length} max={BADGE_LIMIT} color="primary">
          <CampaignIcon />
        </Badge>
      </NavbarButton>
      <Menu
        open={Boolean(anchor)}
        anchorEl={anchor}
        onClose={close}
        onClick={close}
        slotProps={{
          paper: { sx: { width: 380 } },
          list: { sx: { '& > *': { whiteSpace: 'normal' } } },
        }}
      >
        {calls.length === 0 && <MenuItem>{t(callTexts.noOpenCall)}</MenuItem>}
        {calls.map(({ campaign, deadline }) => (
          <MenuItem
            key={campaign.id}
            divider
            component={Link}
            to={kindOf(campaign.type)?.path ?? '/demands'}
          >
            <ListItemText
              primary={<bdi>{t(campaign.display)}</bdi>}
              secondary={
                <>
                  <RecordName resource="agencies" id={campaign.agency_id} /> ·{' '}
                  {t(callTexts.until, { date: formatInstant(deadline) })}
                </>
              }
            />
          </MenuItem>
        ))}
      </Menu>
    </>
  );
}
