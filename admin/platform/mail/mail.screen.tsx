import { Button } from '@mui/material';
import { api, defineScreen, unwrap, useAction, useCan, useText } from 'makhbar/admin';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { type MailRecord, mailModel } from '../../../model/generated/entities/mail.ts';
import { texts } from './texts.ts';

export default defineScreen(mailModel, { actions: [Retry], listActions: [Announcements] });

function Retry({ record: { id, status, allowed } }: { record: MailRecord }): ReactNode {
  const t = useText();
  const retry = useAction(
    () => unwrap(api.POST('/api/v1/mails/{id}/retry', { params: { path: { id } } })),
    texts.queued,
  );
  return (
    allowed?.includes('retry') &&
    (status === 'failed' || status === 'held') && (
      <Button variant="contained" loading={retry.isPending} onClick={() => retry.mutate()}>
        {t(texts.retry)}
      </Button>
    )
  );
}

function Announcements(): ReactNode {
  const t = useText();
  return (
    useCan()('announcements.read') && (
      <Button component={Link} to="/announcements">
        {t(texts.announcements)}
      </Button>
    )
  );
}
