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
import type { RegistrationRecord } from '../../../model/generated/entities/registration.ts';
import {
  registrationEntity,
  roleEntity,
  searcherEntity,
  userEntity,
} from '../../generated/entities/index.ts';
import { MANAGE_RESEARCHERS } from '../accounts/delegation.ts';
import { RESEARCHER, USER_TYPES } from '../accounts/states.ts';
import { letter } from '../mail/letter.ts';
import { sendMail } from '../mail/send.ts';
import { letters } from './letters.ts';
import { namesakesOf, searcherWith } from './matching.ts';
import { texts } from './texts.ts';

const ABROAD = 0;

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
        name: record.display[language] ?? record.display.fr,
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

/** The record that the administrator chose, or the one that holds the proven address, or a new one. */
async function searcherFor(ctx: Context, registration: RegistrationRecord): Promise<number> {
  const proven = await searcherWith(ctx, registration.email);
  const id = registration.searcher_id ?? proven?.id;
  if (id === undefined) return createSearcher(asSystem(ctx), registration);
  if (await findRecord(asSystem(ctx), userEntity, { searcher_id: id }))
    throw invalidField('searcher_id', texts.searcherTaken);
  const mayLink =
    id === proven?.id ||
    holds(ctx, MANAGE_RESEARCHERS) ||
    (await namesakesOf(ctx.db, registration)).some((one) => one.id === id);
  if (!mayLink) throw invalidField('searcher_id', texts.notNamesake);
  return id;
}

async function createSearcher(ctx: Context, registration: RegistrationRecord): Promise<number> {
  const {
    lastname_fr,
    lastname_ar,
    firstname_fr,
    firstname_ar,
    gender,
    birthday,
    email,
    tel,
    quality,
    establishment_id,
    establishment_foreign,
  } = registration;
  const place =
    establishment_id === null
      ? establishment_foreign && ({ country: ABROAD, establishment_foreign } as const)
      : { establishments: [establishment_id] };
  const searcher = await createRecord(ctx, searcherEntity, {
    lastname_fr,
    lastname_ar,
    firstname_fr,
    firstname_ar,
    gender,
    birthday,
    email,
    tel,
    quality,
    ...place,
  });
  return searcher.id;
}

async function takePassword({ db }: Context, { id }: RegistrationRecord): Promise<string> {
  const pending = await db.row<{ password_hash: string }>(
    sql`delete from pending_password where registration_id = ${id} returning password_hash`,
  );
  if (!pending) throw new Error(`Registration ${id} holds no password.`);
  return pending.password_hash;
}
