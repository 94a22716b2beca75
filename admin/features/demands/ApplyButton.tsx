import { Typography } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { DialogButton, api, unwrap, useText } from 'makhbar/admin';
import { type Values, fieldsNamed } from 'makhbar/model';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import type { CampaignRecord } from '../../../model/generated/entities/campaign.ts';
import { demandModel } from '../../../model/generated/entities/demand.ts';
import { REVIEW_TYPES, TYPE } from './states.ts';
import { texts } from './texts.ts';

/** Begins a demand, or says why the server would refuse one. */
export function ApplyButton({ campaign }: { campaign: CampaignRecord }): ReactNode {
  const [t, navigate] = [useText(), useNavigate()];
  const { data, isPending } = useQuery({
    queryKey: ['campaigns', 'obstacle', campaign.id],
    queryFn: () =>
      unwrap(api.GET('/api/v1/campaigns/{id}/obstacle', { params: { path: { id: campaign.id } } })),
    gcTime: 0,
  });
  if (data?.obstacle)
    return (
      <Typography variant="body2" color="textSecondary" sx={{ maxWidth: 360 }}>
        {t(data.obstacle)}
      </Typography>
    );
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
      button={{ variant: 'contained', disabled: isPending }}
      fields={isPrefilled ? [] : fieldsNamed(demandModel, 'title')}
      onSubmit={apply}
    >
      <Typography>{t(texts.draftHelp)}</Typography>
    </DialogButton>
  );
}
