import {
  type Context,
  type Entity,
  acceptInput,
  assertValid,
  audit,
  getRecord,
  holds,
  invalidField,
  coreTexts,
  refused,
  sql,
} from 'makhbar/api';
import {
  type AnyRecord,
  type Field,
  type FileValue,
  type Label,
  type Values,
  fill,
  findField,
  inLanguage,
  isEmpty,
  mapLanguages,
  ruleTexts,
} from 'makhbar/model';
import { mailEntity } from '../../generated/entities/index.ts';
import { attachmentOf, sendMail } from '../mail/public.ts';
import type { BulkAction } from './actions.ts';
import { texts } from './texts.ts';

/** Stands, in a subject or a body, for the name of the record. */
const NAME = /\{(name|nom|الاسم)\}/g;

/** The e-mail fields of a record, and of the records that it references, that the user may read somewhere. */
export function addressFieldsOf(ctx: Context, entity: Entity): { path: string; label: Label }[] {
  const readable = ({ resource, fields }: Entity): Field[] =>
    fields.filter(
      ({ hidden, readRight }) =>
        !hidden &&
        holds(ctx, `${resource}.read`) &&
        holds(ctx, `${resource}.${readRight ?? 'read'}`),
    );
  return readable(entity).flatMap(({ name, kind, label, reference }) => {
    if (kind === 'email') return { path: name, label };
    const target = kind === 'reference' && reference && ctx.app.registry.entity(reference.entity);
    const address = target && readable(target).find((field) => field.kind === 'email');
    return address ? { path: `${name}.${address.name}`, label } : [];
  });
}

export function mailAction(entity: Entity, name: string): BulkAction | undefined {
  if (name !== 'mail') return undefined;
  return {
    label: fill(texts.mail),
    privilege: 'mails.send_bulk',
    async check(ctx, { to, ...values }) {
      if (!addressFieldsOf(ctx, entity).some(({ path }) => path === to))
        throw invalidField('to', coreTexts.unknownField);
      await letterOf(ctx, values);
    },
    async apply(ctx, { id }, { to, ...values }, { startedAt }) {
      const record = (await getRecord(ctx, entity, id)) as AnyRecord;
      const { address, owner } = await addressOf(ctx, entity, record, String(to));
      const letter = await letterOf(ctx, values);
      const [subject, body] = [letter.subject, letter.body].map((text) =>
        text.replaceAll(NAME, () => inLanguage(record.display, ctx.language)),
      ) as [string, string];
      const signed =
        fill(texts.signed, { message: body, sender: ctx.user.name })[ctx.language] ?? body;
      // Two records may lead to one person, who gets the same words once.
      const twin = await ctx.db.row(sql`
        select from mail where sender_id = ${ctx.user.id} and created_at >= ${startedAt}
          and lower(address) = lower(${address}) and subject = ${subject} and body = ${signed}`);
      if (twin) return;
      await sendMail(ctx, {
        to: [{ address, name: owner.display.fr || undefined, language: ctx.language }],
        subject: mapLanguages(() => subject),
        body: mapLanguages(() => signed),
        attachments: letter.attachments,
        senderId: ctx.user.id ?? undefined,
      });
      await audit(ctx, { event: 'display', entity, record, action: 'send' });
    },
  };
}

async function letterOf(
  ctx: Context,
  values: Values,
): Promise<{ subject: string; body: string; attachments: FileValue[] }> {
  const names = ['subject', 'body', 'attachments'];
  const given = acceptInput(mailEntity, values, ({ name }) => names.includes(name));
  const empty = ['subject', 'body'].filter((name) => isEmpty(given[name]));
  assertValid(Object.fromEntries(empty.map((name) => [name, fill(ruleTexts.required)])));
  const attachments: FileValue[] = [];
  for (const { id } of (given.attachments ?? []) as FileValue[])
    attachments.push(await attachmentOf(ctx, id));
  return { subject: String(given.subject), body: String(given.body), attachments };
}

async function addressOf(
  ctx: Context,
  entity: Entity,
  record: AnyRecord,
  path: string,
): Promise<{ address: string; owner: AnyRecord }> {
  const [first = '', second] = path.split('.');
  const target = findField(entity, first)?.reference?.entity;
  const id = record[first];
  const owner =
    target && typeof id === 'number'
      ? ((await getRecord(ctx, ctx.app.registry.entity(target), id)) as AnyRecord)
      : record;
  const address = target && owner === record ? undefined : owner[second ?? first];
  if (typeof address !== 'string') throw refused('no_address', texts.noAddress);
  return { address, owner };
}
