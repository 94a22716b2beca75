import { Stack, Typography } from '@mui/material';
import { DialogButton, Panel, RecordLink, Row, api, unwrap, useMe, useText } from 'makhbar/admin';
import { type Values, fieldsNamed, formatInstant } from 'makhbar/model';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import type { CampaignRecord } from '../../../model/generated/entities/campaign.ts';
import { demandModel } from '../../../model/generated/entities/demand.ts';
import { RecordName } from './RecordName.tsx';
import { REVIEW_TYPES, TYPE } from './states.ts';
import { callTexts } from './callTexts.ts';
import { texts } from './texts.ts';
import { useOpenCampaigns } from './useOpenCampaigns.ts';

/** The campaigns that the user may answer now. */
export function OpenCalls({ filter }: { filter: Values }): ReactNode {
  const t = useText();
  const calls = useOpenCampaigns(filter);
  if (useMe().searcher_id === null || !calls) return null;
  return (
    <Panel title={t(callTexts.openCalls)}>
      <Stack component="ul" spacing={1.5} sx={{ m: 0, p: 0, listStyle: 'none' }}>
        {calls.length === 0 && <li>{t(callTexts.noOpenCall)}</li>}
        {calls.map(({ campaign, deadline }) => (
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

export function ApplyButton({ campaign }: { campaign: CampaignRecord }): ReactNode {
  const [t, navigate] = [useText(), useNavigate()];
  const isPrefilled = REVIEW_TYPES.includes(campaign.type) || campaign.type === TYPE.expert;
  async function apply(title: Values): Promise<void> {
    const { id } = await unwrap(
      api.POST('/api/v1/demands', { body: { ...title, campaign_id: campaign.id } }),
    );
    await navigate(`/demands/${id}`);
  }
  return (
    <DialogButton
      label={t(texts.apply)}
      title={t(campaign.display)}
      submitLabel={t(texts.start)}
      button={{ variant: 'contained' }}
      fields={isPrefilled ? [] : fieldsNamed(demandModel, 'title')}
      onSubmit={apply}
    >
      <Typography>{t(texts.draftHelp)}</Typography>
    </DialogButton>
  );
}
