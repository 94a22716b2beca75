import { addDays, today } from 'makhbar/model';
import { describe, expect, test } from 'vitest';
import { PASSWORD, startWithMail } from '../support/accounts.ts';
import { DEMO, ok } from '../support/product.ts';
import { codeIn } from '../support/smtp.ts';

const { as, lastMailTo } = await startWithMail();
const [root, agency, officer] = [as('superadmin'), as('agency_st'), as('establishment')];
const BORN = '1980-03-12';
const at = (name) => `${name}@soummam.example.org`;
const addSearcher = (lastname_fr, values = {}) =>
  ok(
    root.post('/searchers', {
      lastname_fr,
      firstname_fr: 'Mohamed',
      birthday: BORN,
      establishments: [DEMO.establishment.own],
      ...values,
    }),
  );
const makeExpert = ({ id }) =>
  ok(
    root.post('/expert-contracts', {
      searcher_id: id,
      id_agency: 2,
      dt_start: today(),
      dt_end: addDays(today(), 300),
    }),
  );
const searcherOf = async (username) =>
  ok(root.get(`/searchers/${(await ok(as(username).get('/me'))).searcher_id}`));
const changesOf = ({ id }) => ok(root.list('searcher-changes', { filter: { searcher_id: id } }));

async function register(username, typed, email = at(username)) {
  await ok(as().post('/auth/registration/code', { email }));
  const code = codeIn(await lastMailTo(email));
  const { proof } = await ok(as().post('/auth/registration/verify', { email, code }));
  const details = { username, firstname_fr: 'Mohamed', gender: 0, birthday: BORN, ...typed };
  const { active } = await ok(
    as().post('/auth/registration', { proof, details, password: PASSWORD, consent: true }),
  );
  const [{ id }] = await ok(root.list('registrations', { filter: { username } }));
  return { active, path: `/registrations/${id}` };
}

describe('claiming a record', () => {
  test('fills its blanks with what was typed', async () => {
    const { id } = await addSearcher('Aït Kaci', { email: at('aitkaci'), birthday: null });
    const typed = { lastname_ar: 'آيت قاسي', firstname_ar: 'محمد', tel: '0550 12 34 56' };
    expect((await register('aitkaci', { ...typed, lastname_fr: 'AIT-KACI' })).active).toBe(true);
    expect(await searcherOf('aitkaci')).toMatchObject({
      ...typed,
      id,
      lastname_fr: 'Aït Kaci',
      birthday: BORN,
    });
    expect(await changesOf({ id })).toEqual([]);
  });

  test('proposes what contradicts it, for validation', async () => {
    const record = await addSearcher('Belkacem', { email: at('belkacem'), tel: '0550 00 00 01' });
    await register('belkacem', { lastname_fr: 'Belkassem', tel: '0550 00 00 02' });
    expect(await searcherOf('belkacem')).toMatchObject({ id: record.id, tel: '0550 00 00 01' });
    const [change] = await changesOf(record);
    expect(change.proposed).toEqual({ lastname_fr: 'Belkassem', tel: '0550 00 00 02' });
  });

  test.each([
    ['name', 'stranger', 'Zerrouki', { lastname_fr: 'Intrus' }],
    ['birthday', 'younger', 'Hamlaoui', { lastname_fr: 'Hamlaoui', birthday: '1995-01-01' }],
  ])(
    'waits under another %s, and plain acceptance hands nothing over',
    async (_, username, lastname, typed) => {
      const record = await addSearcher(lastname);
      await makeExpert(record);
      await ok(officer.put(`/searchers/${record.id}`, { email: at(username) }));
      const { active, path } = await register(username, typed);
      expect(active).toBe(false);
      expect(await ok(agency.get(`${path}/namesakes`))).toEqual([
        { id: record.id, likely: false, has_account: false, address: 'other_identity' },
      ]);
      await ok(agency.post(`${path}/accept`));
      expect((await searcherOf(username)).id).not.toBe(record.id);
      expect((await ok(as(username).get('/me'))).roles).not.toContain('expert');
    },
  );

  test('is not helped by an address edited while the request waits', async () => {
    const record = await addSearcher('Tardif');
    const { path } = await register('latecomer', { lastname_fr: 'Autre' }, 'late@example.org');
    await ok(officer.put(`/searchers/${record.id}`, { email: 'late@example.org' }));
    await ok(agency.post(`${path}/accept`));
    expect((await searcherOf('latecomer')).id).not.toBe(record.id);
  });

  test('waits when it carries a role and its address was edited, even if all agrees', async () => {
    const [expert, plain] = [await addSearcher('Guessoum'), await addSearcher('Derradji')];
    await makeExpert(expert);
    await ok(officer.put(`/searchers/${expert.id}`, { email: at('guessoum') }));
    await ok(officer.put(`/searchers/${plain.id}`, { email: at('derradji') }));
    expect((await register('derradji', { lastname_fr: 'Derradji' })).active).toBe(true);
    const { active, path } = await register('guessoum', { lastname_fr: 'Guessoum' });
    expect(active).toBe(false);
    expect(await ok(agency.get(`${path}/namesakes`))).toMatchObject([{ address: 'changed' }]);
    await ok(agency.post(`${path}/accept`));
    expect((await ok(as('guessoum').get('/me'))).roles).toContain('expert');
  });
});

describe('an applicant born on a namesake’s day', () => {
  test.each([
    [
      'another spelling',
      'cherif_m',
      { lastname_fr: 'Cherif' },
      { lastname_fr: 'Cherif', firstname_fr: 'Mohammed' },
    ],
    ['a slip', 'belkacmi', { lastname_fr: 'Belkacemi' }, { lastname_fr: 'Belkacmi' }],
    [
      'the other script',
      'bouzid_m',
      { lastname_fr: null, firstname_fr: null, lastname_ar: 'بوزيد', firstname_ar: 'محمد' },
      { lastname_fr: 'Bouzid' },
    ],
  ])('waits under %s, with the namesake shown', async (_, username, stored, typed) => {
    const record = await addSearcher(null, stored);
    const { active, path } = await register(username, { ...typed, tel: '0770 11 22 33' });
    expect(active).toBe(false);
    expect((await ok(agency.get(`${path}/namesakes`)))[0]).toEqual({
      id: record.id,
      likely: true,
      has_account: false,
    });
    await ok(agency.post(`${path}/accept`, { searcher_id: record.id }));
    expect(await searcherOf(username)).toMatchObject({
      id: record.id,
      email: at(username),
      tel: '0770 11 22 33',
    });
  });

  test('is not held up by a twin', async () => {
    await addSearcher('Oukaci', { firstname_fr: 'Samir' });
    const { active } = await register('oukaci_s', {
      lastname_fr: 'Oukaci',
      firstname_fr: 'Samira',
    });
    expect(active).toBe(true);
  });
});
