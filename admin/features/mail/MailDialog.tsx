import { Typography } from '@mui/material';
import { FormDialog, api, unwrap, useText } from 'makhbar/admin';
import { ATTACHMENT_RULES, type Field, type FileValue, type Values, fill } from 'makhbar/model';
import type { ReactNode } from 'react';
import { RecipientsInput } from './RecipientsInput.tsx';
import { texts } from './texts.ts';

interface Props {
  open: boolean;
  onClose(): void;
  searcherIds: number[];
  /** Lets the writer add and remove recipients. */
  multiple?: boolean;
}

const MAX_RECIPIENTS = 50;
const CONTENT: Field[] = [
  { name: 'subject', kind: 'text', label: fill(texts.subject), required: true, maxLength: 200 },
  {
    name: 'message',
    kind: 'longText',
    label: fill(texts.message),
    required: true,
    maxLength: 10_000,
  },
  {
    name: 'attachments',
    kind: 'files',
    label: fill(texts.attachments),
    file: ATTACHMENT_RULES,
    maxItems: 3,
  },
];

/** Each opening starts from an empty form. */
export function MailDialog({ open, onClose, searcherIds, multiple = false }: Props): ReactNode {
  const t = useText();
  if (!open) return null;
  const to: Field = {
    name: 'searcher_ids',
    kind: 'references',
    label: fill(texts.to),
    required: true,
    readOnly: !multiple,
    maxItems: MAX_RECIPIENTS,
  };
  return (
    <FormDialog
      title={t(texts.write)}
      fields={[to, ...CONTENT]}
      inputs={{ searcher_ids: RecipientsInput }}
      initial={{ searcher_ids: searcherIds }}
      submitLabel={t(texts.send)}
      success={texts.queued}
      onSubmit={send}
      onClose={onClose}
    >
      <Typography color="textSecondary">{t(texts.privacy)}</Typography>
    </FormDialog>
  );
}

function send({ searcher_ids, subject, message, attachments }: Values): Promise<unknown> {
  const body = {
    searcher_ids: searcher_ids as number[],
    subject: String(subject),
    message: String(message),
    attachments: attachments as FileValue[],
  };
  return unwrap(api.POST('/api/v1/mails/send', { body }));
}
