import { type Context, insertRows, shareFiles, sql } from 'makhbar/api';
import { type FileValue, type Label, inLatin } from 'makhbar/model';
import { messageEntity } from '../../generated/entities/index.ts';
import { asTitle, sendMail } from '../mail/public.ts';

export interface Notice {
  userIds: readonly number[];
  title: Label;
  body?: Label;
  /** The page of the application that the message is about. */
  path?: string;
  attachments?: FileValue[];
  /** Also sends it by mail. */
  mail?: boolean;
}

/** Leaves one message for each active account among these people, in the caller's transaction. */
export async function notify(
  ctx: Context,
  { userIds, title, body, path, attachments = [], mail }: Notice,
): Promise<void> {
  if (userIds.length === 0) return;
  const readers = await ctx.db.rows<{ id: number }>(sql`
    select id from "user" where status = 1 and id = any(${userIds}) order by id`);
  const ids = await insertRows(
    ctx.db,
    messageEntity,
    readers.map(({ id }) => ({
      user_id: id,
      title_fr: asTitle(inLatin(title)),
      title_ar: asTitle(title.ar),
      title_en: title.en && asTitle(title.en),
      body_fr: body && inLatin(body),
      body_ar: body?.ar,
      body_en: body?.en,
      path,
      attachments,
    })),
  );
  await shareFiles(ctx, messageEntity, ids, 'attachments', attachments);
  if (!mail) return;
  const to = userIds.map((userId) => ({ userId }));
  await sendMail(ctx, { to, subject: title, body: body ?? title, path, attachments });
}

/** Once someone has done what their messages about a page asked, those need no reading. */
export async function settleMessages(ctx: Context, userId: number, paths: string[]): Promise<void> {
  await ctx.db.rows(sql`
    update message set read = true, updated_at = now()
    where not read and path = any(${paths}) and user_id = ${userId}`);
}
