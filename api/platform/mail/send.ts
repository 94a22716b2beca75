import { type Context, enqueue, insertRows, shareFiles } from 'makhbar/api';
import { type FileValue, type Label, inLanguage, translate } from 'makhbar/model';
import { mailEntity } from '../../generated/entities/index.ts';
import { deliverMailJob } from './deliver.ts';
import { type Recipient, mailboxesOf } from './recipients.ts';
import { asTitle } from './title.ts';

export interface Mail {
  to: readonly Recipient[];
  subject: Label;
  /** Plain text. */
  body: Label;
  attachments?: FileValue[];
  /** A page of the application, which the mail links to. */
  path?: string;
  /** A code or link for the recipient alone. It follows the body, and is erased once sent. */
  secret?: string;
  /** The user who wrote it: they follow its delivery, and replies go to them. */
  senderId?: number;
}

/**
 * Queues one mail for each recipient in the caller's transaction, and returns their ids.
 * The outbox is its own record, so nothing here reaches the audit log.
 */
export async function sendMail(
  ctx: Context,
  { to, subject, body, attachments = [], path, secret, senderId }: Mail,
): Promise<number[]> {
  const mailboxes = await mailboxesOf(ctx.db, to);
  if (mailboxes.length === 0) return [];
  const ids = await insertRows(
    ctx.db,
    mailEntity,
    mailboxes.map(({ address, name, language, postscript }) => ({
      address,
      language,
      attachments,
      path,
      secret,
      recipient: name,
      subject: asTitle(inLanguage(subject, language)),
      body: [
        inLanguage(body, language).trim() || subject.fr,
        ...(postscript ? [translate(postscript, language)] : []),
      ].join('\n\n'),
      confidential: secret !== undefined,
      sender_id: senderId,
    })),
  );
  await shareFiles(ctx, mailEntity, ids, 'attachments', attachments);
  for (const id of ids) await enqueue(ctx, deliverMailJob, { id });
  return ids;
}
