import { Button, Stack, Typography } from '@mui/material';
import { Panel, RecordLink, Row, commonTexts, useKept, useMe, useText } from 'makhbar/admin';
import { type Values, formatInstant } from 'makhbar/model';
import type { ReactNode } from 'react';
import { ApplyButton } from './ApplyButton.tsx';
import { RecordName } from './RecordName.tsx';
import { callTexts } from './callTexts.ts';
import { useOpenCampaigns } from './useOpenCampaigns.ts';

/** More would push the user's own demands off the screen. */
const SHOWN_AT_FIRST = 3;

/** The campaigns that the user may answer now. */
export function OpenCalls({ filter }: { filter: Values }): ReactNode {
  const t = useText();
  const calls = useOpenCampaigns(filter);
  const [showsAll, setShowsAll] = useKept('open calls', false);
  if (useMe().searcher_id === null || !calls) return null;
  const shown = showsAll ? calls : calls.slice(0, SHOWN_AT_FIRST);
  const toggle = calls.length > SHOWN_AT_FIRST && (
    <Button aria-expanded={showsAll} onClick={() => setShowsAll(!showsAll)}>
      {showsAll ? t(callTexts.fewer) : `${t(commonTexts.seeAll)} (${calls.length})`}
    </Button>
  );
  return (
    <Panel title={t(callTexts.openCalls)} actions={toggle}>
      <Stack component="ul" spacing={1.5} sx={{ m: 0, p: 0, listStyle: 'none' }}>
        {calls.length === 0 && <li>{t(callTexts.noOpenCall)}</li>}
        {shown.map(({ campaign, deadline }) => (
          <li key={campaign.id}>
            <Row spread>
              <div>
                <RecordLink resource="campaigns" id={campaign.id}>
                  <bdi>{t(campaign.display)}</bdi>
                </RecordLink>
                <Typography variant="body2" color="textSecondary">
                  <RecordName resource="agencies" id={campaign.agency_id} /> ·{' '}
                  {t(callTexts.until, { date: formatInstant(deadline) })}
                </Typography>
              </div>
              <ApplyButton campaign={campaign} />
            </Row>
          </li>
        ))}
      </Stack>
    </Panel>
  );
}
