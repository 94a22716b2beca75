import { Alert, LinearProgress } from '@mui/material';
import {
  FieldInput,
  RecordList,
  WorkflowButtons,
  defineScreen,
  narrowed,
  useMe,
  usePolling,
  useText,
} from 'makhbar/admin';
import type { Field } from 'makhbar/model';
import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { councilRecusalModel } from '../../../model/generated/entities/council_recusal.ts';
import {
  type CouncilSessionRecord,
  councilSessionModel,
} from '../../../model/generated/entities/council_session.ts';
import { Board } from './Board.tsx';
import { texts } from './texts.ts';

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
  const [t, me] = [useText(), useMe()];
  usePolling(status === 'releasing');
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
  if (useMe().id === record.adopted_by) return null;
  return (
    <WorkflowButtons model={councilSessionModel} record={{ ...record, allowed: ['release'] }} />
  );
}

function ChairInput({ field }: { field: Field }): ReactNode {
  const attendees: number[] | null = useWatch({ name: 'attendees' });
  return <FieldInput field={narrowed(field, { id: attendees ?? [] })} />;
}
