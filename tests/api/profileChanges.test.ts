import { expect, test } from 'vitest';
import { DEMO, ok, startProduct } from '../support/product.ts';

const { as } = await startProduct();
const { researcher, outsider, teamhead } = DEMO.searcher;
const propose = (values) => as('researcher').put(`/searchers/${researcher}/change`, values);
const record = () => ok(as('researcher').get(`/searchers/${researcher}`));

test('a researcher’s change waits, is replaced by the next, and applies once accepted', async () => {
  expect(
    (await as('researcher').put(`/searchers/${researcher}`, { placebirth: 'Oran' })).status,
  ).toBe(403);
  const first = await ok(propose({ tel: '0770 00 00 00' }));
  const change = await ok(propose({ ...(await record()), placebirth: ' Oran ', type: 2 }));
  expect(change).toMatchObject({ id: first.id, status: 'pending' });
  expect([change.previous, change.proposed]).toEqual([
    { placebirth: 'Sétif' },
    { placebirth: 'Oran' },
  ]);
  expect((await record()).placebirth).toBe('Sétif');
  expect((await as('researcher').post(`/searcher-changes/${change.id}/accept`)).status).toBe(403);
  await ok(as('establishment').post(`/searcher-changes/${change.id}/accept`));
  expect((await record()).placebirth).toBe('Oran');
});

test('a refusal needs a reason, which the researcher reads', async () => {
  const { id } = await ok(propose({ keywords: 'astrologie' }));
  expect((await as('agency_st').post(`/searcher-changes/${id}/refuse`)).status).toBe(400);
  await ok(as('agency_st').post(`/searcher-changes/${id}/refuse`, { reason: 'Hors domaine' }));
  expect((await ok(as('researcher').get(`/searcher-changes/${id}`))).reason).toBe('Hors domaine');
  expect((await record()).keywords).toBeNull();
});

test('a proposal is checked like a record', async () => {
  expect((await propose({ orcid: '0000-0002-1825-0098' })).body.errors).toHaveProperty('orcid');
  expect((await propose({ grade_id: 9999 })).body.errors).toHaveProperty('grade_id');
  expect((await propose({})).body.code).toBe('unchanged');
  expect(
    (await as('researcher').put(`/searchers/${outsider}/change`, { keywords: 'x' })).status,
  ).toBe(403);
});

test('somebody else’s address is refused to the validator, not revealed to the proposer', async () => {
  const { id } = await ok(propose({ email: 'outsider@example.org' }));
  expect((await as('agency_st').post(`/searcher-changes/${id}/accept`)).body.code).toBe(
    'duplicate',
  );
  expect((await ok(as('researcher').post(`/searcher-changes/${id}/withdraw`))).status).toBe(
    'withdrawn',
  );
});

test.each(['researcher', 'director', 'expert1'])(
  '%s gets no private field of a colleague by any route',
  async (username) => {
    const secrets = /teamhead@example|0550 00 00 02|1974-04-12|0770 99 99 99|Tamanrasset/;
    await ok(as('superadmin').put(`/searchers/${teamhead}`, { placebirth: 'Tamanrasset' }));
    const change = await ok(
      as('teamhead').put(`/searchers/${teamhead}/change`, { tel: '0770 99 99 99' }),
    );
    const user = as(username);
    const open = [
      `/searchers/${teamhead}`,
      `/searchers/${teamhead}/history`,
      '/searchers',
      '/searchers/lookalikes?lastname_fr=Merzougui&firstname_fr=Karim',
      '/search?q=merzougui',
      '/laboratories/1/structure',
      '/memberships',
      '/searcher-changes',
      '/me/tasks',
      '/me/responsibilities',
    ];
    for (const path of open)
      expect(JSON.stringify(await ok(user.get(path))), path).not.toMatch(secrets);
    expect((await user.get('/searchers/export?format=csv')).bytes.toString()).not.toMatch(secrets);

    const closed = [
      await user.get(`/searcher-changes/${change.id}`),
      await user.get(`/searcher-changes/${change.id}/history`),
      await user.get('/searchers/duplicates'),
      await user.get('/audit-entries'),
      await user.post(`/searchers/${DEMO.searcher[username]}/merge?dry_run=true`, {
        duplicate_id: teamhead,
      }),
      await user.put(`/searchers/${teamhead}/change`, { tel: '0550 00 00 02' }),
    ];
    expect(closed.map(({ status }) => status)).toEqual([404, 404, 403, 403, 403, 403]);
    expect(await ok(user.get('/search?q=teamhead@example'))).toEqual([]);
    expect(await ok(user.list('searchers', { filter: { placebirth: 'Tamanrasset' } }))).toEqual([]);
  },
);
