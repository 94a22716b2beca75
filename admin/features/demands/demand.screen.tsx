import { Button } from '@mui/material';
import { Ltr, StatusChip, defineScreen, useText } from 'makhbar/admin';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { type DemandRecord, demandModel } from '../../../model/generated/entities/demand.ts';
import { Decisions } from './Decisions.tsx';
import { DemandScore } from './DemandScore.tsx';
import DemandsPage from './DemandsPage.tsx';
import { DossierEditor } from './DossierEditor.tsx';
import { Experts } from './Experts.tsx';
import { FiledDossier } from './FiledDossier.tsx';
import { Preview } from './Preview.tsx';
import { StateBanner } from './StateBanner.tsx';
import { Verdict } from './Verdict.tsx';
import { WithdrawButton } from './WithdrawButton.tsx';
import { GRID_TYPES, STATUS } from './states.ts';
import { texts } from './texts.ts';

export default defineScreen(demandModel, {
  views: { list: DemandsPage, create: DemandsPage, edit: DossierEditor },
  banners: [StateBanner],
  // Submitting happens beside the checklist, in the form.
  buttons: {
    submit: null,
    resubmit: null,
    update: CompleteButton,
    withdraw: WithdrawButton,
    import: null,
  },
  fields: {
    decision: Verdict,
    days_late: Lateness,
    number: ({ record }) => <Ltr>{record.number ?? '—'}</Ltr>,
  },
  tabs: [
    {
      key: 'preview',
      label: texts.preview,
      component: Preview,
      when: ({ status }) => status === STATUS.draft || status === STATUS.supplements,
    },
    {
      key: 'dossier',
      label: texts.dossier,
      component: FiledDossier,
      when: ({ status }) => status !== STATUS.draft,
    },
    {
      key: 'score',
      label: texts.activities,
      component: DemandScore,
      when: ({ type }) => GRID_TYPES.includes(type),
    },
    {
      key: 'experts',
      label: texts.experts,
      component: Experts,
      when: ({ allowed }) => Boolean(allowed?.includes('follow')),
    },
    {
      key: 'decisions',
      label: texts.decisions,
      component: Decisions,
      when: ({ decision, decided_on }) => (decision ?? decided_on) !== null,
    },
  ],
});

function CompleteButton({ record }: { record: DemandRecord }): ReactNode {
  return (
    <Button variant="contained" component={Link} to={`/demands/${record.id}`}>
      {useText()(texts.complete)}
    </Button>
  );
}

function Lateness({ record: { days_late: count } }: { record: DemandRecord }): ReactNode {
  return count ? <StatusChip tone="error" label={String(count)} /> : '—';
}
