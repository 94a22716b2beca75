import {
  type Context,
  asSystem,
  createRecord,
  defineHooks,
  findRecord,
  holds,
  invalidField,
  sql,
  storePassword,
  updateRecord,
} from 'makhbar/api';
import { inLanguage } from 'makhbar/model';
import type { RegistrationRecord } from '../../../model/generated/entities/registration.ts';
import { registrationEntity, roleEntity, userEntity } from '../../generated/entities/index.ts';
import { letter } from '../../platform/mail/public.ts';
import { USER_TYPES } from '../accounts/public.ts';
import { sendMail } from '../mail/public.ts';
import { MANAGE_RESEARCHERS, RESEARCHER } from '../searchers/public.ts';
import { letters } from './letters.ts';
import { namesakesOf, provenRecord } from './namesakes.ts';
import { completeSearcher, createSearcher } from './record.ts';
import { texts } from './texts.ts';

export const registrationDecisions = defineHooks(registrationEntity, {
  effects: {
    async accept({ ctx, record }) {
      const system = asSystem(ctx);
      const searcherId = await searcherFor(ctx, record);
      const role = await findRecord(system, roleEntity, { code: RESEARCHER });
      const { username, email, language } = record;
      const account = await createRecord(system, userEntity, {
        username,
        email,
        language,
        name: inLanguage(record.display, language),
        type: USER_TYPES.researcher,
        role_ids: role ? [role.id] : [],
        searcher_id: searcherId,
      });
      await storePassword(ctx.db, account.id, await takePassword(ctx, record));
      await updateRecord(system, registrationEntity, record.id, { searcher_id: searcherId });
      await sendMail(ctx, {
        to: [{ userId: account.id }],
        ...letter(letters.accepted, { username }),
        path: '/login',
      });
    },
    async refuse({ ctx, record }) {
      await ctx.db.rows(sql`delete from pending_password where registration_id = ${record.id}`);
      await sendMail(ctx, {
        to: [{ address: record.email, language: record.language }],
        ...letter(letters.refused, { reason: record.reason ?? '' }),
        path: '/registration',
      });
    },
  },
});

/** The record that the administrator chose, or the one that the applicant proved, or a new one. */
async function searcherFor(ctx: Context, registration: RegistrationRecord): Promise<number> {
  const system = asSystem(ctx);
  const namesakes = await namesakesOf(ctx, registration);
  const id = registration.searcher_id ?? provenRecord(namesakes);
  if (id === undefined) return createSearcher(system, registration);
  if (await findRecord(system, userEntity, { searcher_id: id }))
    throw invalidField('searcher_id', texts.searcherTaken);
  if (!holds(ctx, MANAGE_RESEARCHERS) && namesakes.every((one) => one.id !== id))
    throw invalidField('searcher_id', texts.notNamesake);
  await completeSearcher(system, id, registration);
  return id;
}

async function takePassword({ db }: Context, { id }: RegistrationRecord): Promise<string> {
  const pending = await db.row<{ password_hash: string }>(
    sql`delete from pending_password where registration_id = ${id} returning password_hash`,
  );
  if (!pending) throw new Error(`Registration ${id} holds no password.`);
  return pending.password_hash;
}
