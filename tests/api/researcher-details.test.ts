import { expect, test } from 'vitest';
import { DEMO, ok, startProduct } from '../support/product.ts';

const { as } = await startProduct();
const { director, teamhead, researcher, expert1 } = DEMO.searcher;
const details = (username, id) => ok(as(username).get(`/searchers/${id}/details`));

test('a researcher gets no private field of a colleague, yet can contact them', async () => {
  const reply = await details('researcher', director);
  expect(reply).toMatchObject({
    contactable: true,
    establishments: [{ name: { ar: 'جامعة الصومام' } }],
  });
  expect(JSON.stringify(reply)).not.toMatch(/"(email|birthday|placebirth|tel)"|example\.org/);
});

test.each(['agency_st', 'establishment'])('%s gets the private fields', async (username) => {
  expect((await details(username, director)).searcher).toMatchObject({
    email: 'director@example.org',
    placebirth: 'Sétif',
  });
});

test('nobody is offered to contact themselves, or someone with no address', async () => {
  const { id } = await ok(
    as('superadmin').post('/searchers', { lastname_fr: 'Sans', firstname_fr: 'Adresse' }),
  );
  expect([
    (await details('researcher', researcher)).contactable,
    (await details('researcher', id)).contactable,
  ]).toEqual([false, false]);
});

test('contracts come with their agency', async () => {
  await ok(
    as('agency_ssv').post('/expert-contracts', {
      searcher_id: researcher,
      id_agency: DEMO.agency.ssv,
      dt_start: '2024-01-01',
      dt_end: '2090-01-01',
    }),
  );
  expect((await details('director', researcher)).contracts).toMatchObject([
    { dt_start: '2024-01-01', is_current: true, agency: { fr: expect.stringMatching(/\w/) } },
  ]);
});

test('relations hold teams, laboratories and projects, each with the role played', async () => {
  await ok(
    as('superadmin').post('/projects', {
      title_fr: 'Oasis',
      agency_id: DEMO.agency.st,
      leader_id: director,
      start_date: '2024-01-01',
    }),
  );
  expect(await ok(as('researcher').get(`/searchers/${director}/relations`))).toMatchObject({
    teams: [{ id: DEMO.team.sibling, acronym: { fr: 'RDC' } }],
    laboratories: [{ code: 'L-0601', role: { fr: 'Directeur' } }, { role: { fr: 'Membre' } }],
    projects: [{ name: { fr: 'Oasis' }, role: { fr: 'Responsable' } }],
    mixed_teams: [],
  });
  expect((await ok(as('researcher').get(`/searchers/${expert1}/relations`))).teams).toEqual([]);
});

test('a team lists its head first', async () => {
  const { members } = await ok(as('researcher').get(`/teams/${DEMO.team.own}/details`));
  expect(members.map(({ id }) => id)).toEqual([teamhead, researcher]);
});

test.each(['searchers/9999/details', 'searchers/9999/relations', 'teams/9999/details'])(
  '%s is not found, and closed to visitors',
  async (path) => {
    expect([
      (await as('researcher').get(`/${path}`)).status,
      (await as().get(`/${path}`)).status,
    ]).toEqual([404, 401]);
  },
);
