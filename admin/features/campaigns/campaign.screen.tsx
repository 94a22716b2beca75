import {
  DialogButton,
  RecordList,
  api,
  defineScreen,
  unwrap,
  useCan,
  useMe,
  useText,
} from 'makhbar/admin';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { type CampaignRecord, campaignModel } from '../../../model/generated/entities/campaign.ts';
import { demandModel } from '../../../model/generated/entities/demand.ts';
import { ApplyButton, useOpenCampaigns } from '../demands/public.ts';
import { Assignment } from './Assignment.tsx';
import { CallParts } from './CallParts.tsx';
import { Cockpit } from './Cockpit.tsx';
import { ExpertDesk } from './ExpertDesk.tsx';
import { KindRules } from './KindRules.tsx';
import { Ranking } from './Ranking.tsx';
import { cockpitTexts } from './cockpitTexts.ts';
import { deskTexts } from './deskTexts.ts';
import { QuestionnaireInput, ReportCampaignInput } from './pickers.tsx';
import { texts } from './texts.ts';

/** Only the campaign's own officers read this count. */
const isManaged = ({ nbr_demands }: CampaignRecord): boolean => nbr_demands !== undefined;
const isUnderWay = (record: CampaignRecord): boolean =>
  isManaged(record) && record.status !== 'draft';

export default defineScreen(campaignModel, {
  actions: [CopyButton, Apply],
  formBanners: [KindRules],
  inputs: { questionnaire_id: QuestionnaireInput, report_campaign_id: ReportCampaignInput },
  tabs: [
    {
      key: 'cockpit',
      label: cockpitTexts.cockpit,
      component: Cockpit,
      when: isUnderWay,
      opening: true,
    },
    { key: 'call', label: texts.callParts, component: CallParts, order: 5 },
    { key: 'demands.campaign_id', label: demandModel.plural, component: Demands },
    {
      key: 'assignment',
      label: texts.assignment,
      component: Assignment,
      order: 3,
      when: (record) => isManaged(record) && record.status === 'published',
    },
    { key: 'experts', label: deskTexts.desk, component: ExpertDesk, order: 4, when: isUnderWay },
    { key: 'ranking', label: texts.ranking, component: Ranking, order: 2, when: isUnderWay },
  ],
});

function Demands({ record }: { record: CampaignRecord }): ReactNode {
  return <RecordList resource="demands" filter={{ campaign_id: record.id }} preset={false} />;
}

function CopyButton({ record }: { record: CampaignRecord }): ReactNode {
  const [t, navigate] = [useText(), useNavigate()];
  async function copy(): Promise<void> {
    const { id } = await unwrap(
      api.POST('/api/v1/campaigns/{id}/copy', { params: { path: { id: record.id } } }),
    );
    await navigate(`/campaigns/${id}`);
  }
  return (
    isManaged(record) && (
      <DialogButton
        label={t(texts.copy)}
        question={t(texts.copyHelp)}
        success={texts.copied}
        onSubmit={copy}
      />
    )
  );
}

function Apply({ record }: { record: CampaignRecord }): ReactNode {
  const [can, me, open] = [useCan(), useMe(), useOpenCampaigns()];
  const isOpen = open?.some(({ campaign }) => campaign.id === record.id);
  return (
    isOpen && me.searcher_id !== null && can('demands.create') && <ApplyButton campaign={record} />
  );
}
