import { Alert, LinearProgress } from '@mui/material';
import {
  FieldInput,
  RecordList,
  StepButton,
  callJson,
  defineScreen,
  useMe,
  useReload,
  useText,
} from 'makhbar/admin';
import type { Field } from 'makhbar/model';
import { type ReactNode, useEffect } from 'react';
import { useWatch } from 'react-hook-form';
import { councilRecusalModel } from '../../../model/generated/entities/council_recusal.ts';
import {
  type CouncilSessionRecord,
  councilSessionModel,
} from '../../../model/generated/entities/council_session.ts';
import { narrowed } from '../demands/public.ts';
import { Board } from './Board.tsx';
import { texts } from './texts.ts';

const POLL_MS = 2000;
const { resource, plural } = councilRecusalModel;

export default defineScreen(councilSessionModel, {
  banners: [Stage],
  buttons: { release: ReleaseButton },
  inputs: { chair_id: ChairInput },
  tabs: [
    { key: 'board', label: texts.board, component: Board, opening: true },
    {
      key: 'recusals',
      label: plural,
      component: ({ record }) => (
        <RecordList resource={resource} filter={{ session_id: record.id }} preset={false} />
      ),
      list: ({ id }) => ({ resource, filter: { session_id: id } }),
    },
  ],
});

function Stage({ record: { status, adopted_by } }: { record: CouncilSessionRecord }): ReactNode {
  const [t, me, reload] = [useText(), useMe(), useReload()];
  useEffect(() => {
    if (status !== 'releasing') return undefined;
    const timer = setInterval(() => void reload(), POLL_MS);
    return () => clearInterval(timer);
  }, [status, reload]);
  if (status === 'released') return null;
  return (
    <Alert severity="info">
      {t(status === 'adopted' && adopted_by === me.id ? texts.adoptedByMe : texts[status])}
      {status === 'releasing' && <LinearProgress aria-label={t(texts.releasing)} sx={{ mt: 1 }} />}
    </Alert>
  );
}

/** Whoever adopted the decisions cannot release them, and the banner tells them so. */
function ReleaseButton({ record }: { record: CouncilSessionRecord }): ReactNode {
  const [t, me] = [useText(), useMe()];
  const step = councilSessionModel.workflow?.transitions.find(({ name }) => name === 'release');
  if (!step || record.adopted_by === me.id) return null;
  return (
    <StepButton
      model={councilSessionModel}
      step={step}
      subject={t(record.display)}
      records={[record]}
      onSubmit={(values) => callJson('POST', `council-sessions/${record.id}/release`, values)}
    />
  );
}

function ChairInput({ field }: { field: Field }): ReactNode {
  const attendees: number[] | null = useWatch({ name: 'attendees' });
  return <FieldInput field={narrowed(field, { id: attendees ?? [] })} />;
}
