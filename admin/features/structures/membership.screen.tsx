import { Alert } from '@mui/material';
import { RecordLink, defineScreen, useText } from 'makhbar/admin';
import type { ReactNode } from 'react';
import { useGetList } from 'react-admin';
import {
  type MembershipRecord,
  membershipModel,
} from '../../../model/generated/entities/membership.ts';
import { texts } from './texts.ts';

export default defineScreen(membershipModel, {
  banners: [WaitingNotice],
  formBanners: [ApprovalHelp],
  columns: ({ status }) =>
    status === 'pending'
      ? ['searcher_id', 'team_id', 'position', 'start_date', 'end_date', 'wait_reason']
      : undefined,
});

/** Says that this membership waits, or that a change to it does. */
function WaitingNotice({ record: { id, status } }: { record: MembershipRecord }): ReactNode {
  const t = useText();
  const { data: [change] = [] } = useGetList<MembershipRecord>('memberships', {
    filter: { replaces_id: id },
  });
  if (status === 'pending') return <Alert severity="warning">{t(texts.waitingHelp)}</Alert>;
  return (
    change && (
      <Alert severity="warning">
        {t(texts.changeWaits)}{' '}
        <RecordLink resource="memberships" id={change.id}>
          {t(texts.seeRequest)}
        </RecordLink>
      </Alert>
    )
  );
}

function ApprovalHelp(): ReactNode {
  return <Alert severity="info">{useText()(texts.approvalHelp)}</Alert>;
}
