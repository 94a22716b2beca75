import { Stack } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import {
  Chart,
  Columns,
  Count,
  Loaded,
  Panel,
  PanelLink,
  PanelNote,
  type Schemas,
  Tile,
  Tiles,
  api,
  listPath,
  unwrap,
  useConsequences,
  useText,
} from 'makhbar/admin';
import type { ReactNode } from 'react';
import type { CampaignRecord } from '../../../model/generated/entities/campaign.ts';
import { DECISION, STATUS } from '../demands/public.ts';
import { Envelope } from './Envelope.tsx';
import { cockpitTexts as texts } from './cockpitTexts.ts';
import { nextSteps, reasonToWait } from './nextSteps.ts';

interface Props {
  campaign: CampaignRecord;
  progress: Schemas['CampaignProgress'];
}

const STAGES = [
  ['endorsing', { endorsement: 'pending' }],
  ['administration', { status: STATUS.administration, endorsement_neq: 'pending' }],
  ['supplements', { status: STATUS.supplements }],
  ['review', { status: STATUS.review }],
  ['validation', { status: STATUS.validation }],
  ['accepted', { decision: DECISION.accepted }],
  ['refused', { decision: DECISION.refused }],
  ['withdrawn', { withdrawn: true }],
] as const;

/** Where a campaign stands, and what its officers do next. */
export function Cockpit({ record: campaign }: { record: CampaignRecord }): ReactNode {
  const { id, envelope, granted_total } = campaign;
  const query = useQuery({
    queryKey: ['campaigns', 'progress', id],
    queryFn: () => unwrap(api.GET('/api/v1/campaigns/{id}/progress', { params: { path: { id } } })),
  });
  return (
    <Loaded query={query}>
      {(progress) => (
        <Stack spacing={2}>
          <Figures {...{ campaign, progress }} />
          <Columns min={320}>
            <NextSteps {...{ campaign, progress }} />
            <Funnel {...{ campaign, progress }} />
          </Columns>
          {envelope && (
            <Envelope
              envelope={envelope}
              granted={granted_total ?? '0'}
              promised={progress.promised}
              requested={progress.requested ?? '0'}
            />
          )}
        </Stack>
      )}
    </Loaded>
  );
}

function Figures({ campaign, progress }: Props): ReactNode {
  const t = useText();
  const figures = [
    { label: texts.filed, value: campaign.nbr_demands ?? 0, to: '?tab=demands.campaign_id' },
    { label: texts.drafts, value: progress.drafts },
    {
      label: texts.emptySeats,
      value: progress.empty_seats,
      to: campaign.status === 'published' ? '?tab=assignment' : undefined,
    },
    { label: texts.lateExperts, value: progress.late_experts, to: '?tab=experts' },
  ];
  return (
    <Tiles>
      {figures.map(({ label, value, to }, index) => (
        <Tile key={index} label={t(label)} value={<Count value={value} />} to={to} />
      ))}
    </Tiles>
  );
}

function NextSteps({ campaign, progress }: Props): ReactNode {
  const t = useText();
  const steps = nextSteps(campaign, progress);
  const reason = reasonToWait(campaign, progress);
  return (
    <Panel flush title={t(texts.next)}>
      {steps.map(({ title, count, to }) => (
        <PanelLink key={t(title)} to={to} title={t(title)} end={<Count value={count} />} />
      ))}
      {steps.length === 0 &&
        (reason ? <PanelNote>{t(reason)}</PanelNote> : <Closing campaign={campaign} />)}
    </Panel>
  );
}

/** No demand holds the campaign up, but the server may know of something else, such as reports. */
function Closing({ campaign }: Pick<Props, 'campaign'>): ReactNode {
  const t = useText();
  const { data } = useConsequences({ resource: 'campaigns', action: 'close', records: [campaign] });
  if (!data) return null;
  const obstacles = data.records.flatMap((record) => record.obstacles);
  return (
    <PanelNote>{obstacles.map((obstacle) => t(obstacle)).join(' ') || t(texts.canClose)}</PanelNote>
  );
}

function Funnel({ campaign, progress }: Props): ReactNode {
  const t = useText();
  const counts = { ...progress, administration: progress.administration - progress.endorsing };
  const stages = STAGES.filter(
    ([stage]) => stage !== 'endorsing' || campaign.endorsement_days || counts.endorsing,
  );
  const bars = stages.map(([stage, filter]) => ({
    label: t(texts[stage]),
    value: counts[stage],
    to: listPath('demands', { campaign_id: campaign.id, ...filter }),
  }));
  const count = progress.out_of_reach;
  return (
    <Panel title={t(texts.funnel)}>
      <Chart bars={bars} note={count > 0 ? t(texts.outOfReach, { count }) : undefined} />
    </Panel>
  );
}
