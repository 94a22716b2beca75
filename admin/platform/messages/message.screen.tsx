import { Box, Button, Typography } from '@mui/material';
import {
  FileLink,
  Ltr,
  Panel,
  Prose,
  StatusChip,
  defineScreen,
  useAction,
  useText,
} from 'makhbar/admin';
import { formatInstant, pairValue } from 'makhbar/model';
import { type ReactNode, useEffect } from 'react';
import { Link, useNavigate } from 'react-router-dom';
import { type MessageRecord, messageModel } from '../../../model/generated/entities/message.ts';
import { Inbox } from './Inbox.tsx';
import { markMessages } from './mark.ts';
import { texts } from './texts.ts';

type Props = { record: MessageRecord };

export default defineScreen(messageModel, {
  views: { list: Inbox },
  fields: { read: ReadState },
  actions: [Actions],
  tabs: [
    { key: 'summary', label: messageModel.label, component: Body },
    { key: 'history', label: messageModel.label, component: Body, when: () => false },
  ],
});

function ReadState({ record: { read } }: Props): ReactNode {
  const t = useText();
  return (
    <StatusChip label={t(read ? texts.read : texts.unread)} tone={read ? 'neutral' : 'info'} />
  );
}

/** Opening a message is reading it. */
function Body({ record }: Props): ReactNode {
  const { id, created_at, display, attachments } = record;
  const t = useText();
  const { mutate: markRead } = useAction((opened: number) => markMessages(true, [opened]));
  useEffect(() => markRead(id), [id, markRead]);
  return (
    <Panel>
      <Typography variant="body2" color="textSecondary" gutterBottom>
        <Ltr>{formatInstant(created_at)}</Ltr>
      </Typography>
      <Prose>{t(pairValue(messageModel, 'body', record)) || t(display)}</Prose>
      {attachments?.map((file) => (
        <Box key={file.id} sx={{ mt: 1 }}>
          <FileLink file={file} />
        </Box>
      ))}
    </Panel>
  );
}

function Actions({ record: { id, path } }: Props): ReactNode {
  const [t, navigate] = [useText(), useNavigate()];
  const markUnread = useAction(() => markMessages(false, [id]).then(() => navigate('/messages')));
  return (
    <>
      {path && (
        <Button variant="contained" component={Link} to={path}>
          {t(texts.open)}
        </Button>
      )}
      <Button variant="outlined" onClick={() => markUnread.mutate()}>
        {t(texts.markUnread)}
      </Button>
    </>
  );
}
