import { addDays, today } from 'makhbar/model';
import { describe, expect, test } from 'vitest';
import { SERVER_URL } from '../support/database.ts';
import { TYPE, demandMoves } from '../support/demands.ts';
import { withPeople } from '../support/people.ts';
import { DEMO, ok, startProduct } from '../support/product.ts';

const product = await startProduct();
const { as } = product;
const { addPerson, addWork, scoreOf, staysOf, titlesFor, tasksFor } = withPeople(product);
const { team, searcher, laboratory } = DEMO;
const [admin, director, officer] = [as('superadmin'), as('director'), as('establishment')];
const [START, yesterday, soon] = ['2015-01-01', addDays(today(), -1), addDays(today(), 30)];
const enrol = (searcher_id, more = {}, teamId = team.own) =>
  director.post(`/teams/${teamId}/members`, { searcher_id, ...more });
const addTeam = async (laboratory_id: number = laboratory.own) =>
  (await ok(admin.post('/teams', { name_fr: 'Optique', laboratory_id }))).id;
const said = (warnings) => warnings.map(({ fr }) => fr).join('\n');

describe('a membership that overlaps another laboratory’s', () => {
  test('counts nowhere until the establishment accepts it, and everyone concerned is told', async () => {
    const count = async () => (await ok(admin.get('/laboratories/1'))).nbr_searchers;
    const before = await count();
    const { id, ...request } = await ok(enrol(searcher.outsider));
    expect(request).toMatchObject({ status: 'pending', wait_reason: 'overlap', is_current: false });
    expect(await count()).toBe(before);
    const [own] = (await ok(director.get('/laboratories/1/structure'))).teams;
    expect([own.members.length, own.waiting.map((one) => one.id)]).toEqual([2, [id]]);
    expect((await ok(admin.get(`/searchers/${searcher.outsider}/relations`))).teams).toHaveLength(
      1,
    );
    expect(await tasksFor('establishment', 'memberships')).toEqual([id]);
    expect(await titlesFor('establishment')).toContain('Affectation à examiner');

    expect((await enrol(searcher.outsider)).body.code).toBe('already_waiting');
    expect((await director.put(`/memberships/${id}`, { start_date: START })).body.code).toBe(
      'locked',
    );
    for (const username of ['director', 'teamhead', 'agency_ssv'])
      expect((await as(username).post(`/memberships/${id}/accept`)).status).toBe(403);

    expect(await ok(officer.post(`/memberships/${id}/accept`))).toMatchObject({ is_current: true });
    expect(await count()).toBe(before + 1);
    expect(await titlesFor('director')).toContain('Affectation acceptée');
    expect((await officer.post(`/memberships/${id}/accept`)).body.code).toBe('wrong_state');
  });

  test('waits however it is sent', async () => {
    const [a, b, c] = [
      await addPerson({ team_id: team.other }),
      await addPerson({ team_id: team.other }),
      await addPerson({ team_id: team.other }),
    ];
    const place = { team_id: team.own, start_date: today(), status: 'accepted' };
    await ok(as('teamhead').post('/memberships', { ...place, searcher_id: a.id }));
    await ok(
      director.post('/api/classic/team/searcher/', { team_id: team.own, searcher_id: b.id }),
    );
    const { lastname_fr } = await ok(admin.get(`/searchers/${c.id}`));
    const csv = `searcher_id;team_id;start_date\n${lastname_fr} Omar;Réseaux de capteurs;${today()}`;
    expect(await ok(director.upload('/memberships/import', 'a.csv', csv))).toMatchObject({
      created: 1,
    });
    for (const { id } of [a, b, c]) expect((await staysOf(id))[1].at(-1)).toBe('pending');
  });

  test('can be refused with a reason or withdrawn, and then asked again', async () => {
    const { id } = await addPerson({ team_id: team.other });
    const first = await ok(enrol(id));
    expect((await officer.post(`/memberships/${first.id}/refuse`)).status).toBe(400);
    await ok(officer.post(`/memberships/${first.id}/refuse`, { refusal_reason: 'Sans accord' }));
    expect(await titlesFor('teamhead')).toContain('Affectation refusée');
    expect((await ok(director.get(`/memberships/${first.id}`))).refusal_reason).toBe('Sans accord');
    expect(await ok(as('expert1').get(`/memberships/${first.id}`))).not.toHaveProperty(
      'refusal_reason',
    );
    await ok(director.post(`/memberships/${(await ok(enrol(id))).id}/withdraw`));
    const direct = await ok(
      as('agency_st').post(`/teams/${team.own}/members`, { searcher_id: id }),
    );
    expect(direct.status).toBe('accepted');
  });

  test('does not wait once that one has ended, nor for a later move within the laboratory', async () => {
    const left = await addPerson({ team_id: team.other, end_date: yesterday });
    expect((await ok(enrol(left.id))).status).toBe('accepted');
    const both = await addPerson({ team_id: team.other }, { team_id: team.own });
    const moved = await ok(
      director.post(`/memberships/${both.stays[1]}/move`, { team_id: team.sibling }),
    );
    expect(moved.status).toBe('accepted');
  });

  test.skipIf(!SERVER_URL)('waits when two laboratories enrol one person at once', async () => {
    const { id: laboratory_id } = await ok(
      admin.post('/laboratories', { entitled_fr: 'Optique', establishment_id: 1, agency_id: 1 }),
    );
    await ok(
      admin.post(`/laboratories/${laboratory_id}/director`, { searcher_id: searcher.expert2 }),
    );
    const [teamId, { id }] = [await addTeam(laboratory_id), await addPerson()];
    const replies = await Promise.all([
      ok(enrol(id)),
      ok(as('expert2').post(`/teams/${teamId}/members`, { searcher_id: id })),
    ]);
    expect(replies.map(({ status }) => status).sort()).toEqual(['accepted', 'pending']);
  });
});

describe('a membership that is backdated', () => {
  test('over validated work raises no score until it is accepted', async () => {
    const { id } = await addPerson();
    await addWork(2001, [id]);
    const request = await ok(enrol(id, { date: '2001-01-01' }));
    expect([request.wait_reason, await scoreOf('laboratories/1', 2001)]).toEqual(['backdated', 0]);
    await ok(officer.post(`/memberships/${request.id}/accept`));
    expect(await scoreOf('laboratories/1', 2001)).toBe(100);
  });

  test('over no validated work takes effect at once', async () => {
    const { id } = await addPerson();
    await addWork(2002, [id], { status: 0 });
    expect((await ok(enrol(id, { date: '2002-01-01' }))).status).toBe('accepted');
  });

  test('by an edit keeps its dates while the change waits', async () => {
    const { id, stays } = await addPerson({ team_id: team.own });
    await addWork(2003, [id]);
    const kept = await ok(director.put(`/memberships/${stays[0]}`, { start_date: '2003-01-01' }));
    expect([kept.start_date, await scoreOf('laboratories/1', 2003)]).toEqual([START, 0]);
    const [request] = await ok(officer.list('memberships', { filter: { replaces_id: stays[0] } }));
    await ok(officer.post(`/memberships/${request.id}/accept`));
    expect(await staysOf(id)).toEqual([[team.own, 0, '2003-01-01', null, 'accepted']]);
    expect(await scoreOf('laboratories/1', 2003)).toBe(100);
  });

  test('by reopening an ended one waits too', async () => {
    const { id, stays } = await addPerson({
      team_id: team.own,
      start_date: '2003-01-01',
      end_date: '2003-12-31',
    });
    await addWork(2004, [id]);
    await ok(director.put(`/memberships/${stays[0]}`, { end_date: null }));
    expect((await staysOf(id)).map((stay) => stay.at(-1)).sort()).toEqual(['accepted', 'pending']);
    expect(await scoreOf('laboratories/1', 2004)).toBe(0);
  });

  test('by a move displaces nobody while it waits, and lapses with a departure', async () => {
    const teamId = await addTeam();
    const head = await addPerson({ team_id: teamId, position: 1 });
    const { id, stays } = await addPerson({ team_id: team.own });
    await addWork(2017, [id]);
    const move = () =>
      ok(
        director.post(`/memberships/${stays[0]}/move`, {
          team_id: teamId,
          position: 1,
          date: '2016-01-01',
        }),
      );
    const lapsed = await move();
    await ok(director.post(`/memberships/${stays[0]}/leave`, { end_date: soon }));
    expect((await ok(director.get(`/memberships/${lapsed.id}`))).status).toBe('withdrawn');

    const request = await move();
    expect((await ok(admin.get(`/teams/${teamId}`))).head_id).toBe(head.id);
    const { records } = await ok(
      officer.get(`/actions/consequences?resource=memberships&action=accept&ids=${request.id}`),
    );
    expect(said(records[0].warnings)).toMatch(/deviendra simple membre[^]*déjà validés/);
    await ok(officer.post(`/memberships/${request.id}/accept`));
    expect((await ok(admin.get(`/teams/${teamId}`))).head_id).toBe(id);
    expect((await staysOf(id)).filter((stay) => stay.at(-1) === 'accepted')).toEqual([
      [team.own, 0, START, '2015-12-31', 'accepted'],
      [teamId, 1, '2016-01-01', soon, 'accepted'],
    ]);
  });
});

describe('a departure', () => {
  async function planned(move = {}) {
    const { id, stays } = await addPerson({ team_id: team.own });
    await ok(
      director.post(`/memberships/${stays[0]}/move`, {
        team_id: team.sibling,
        date: soon,
        ...move,
      }),
    );
    return { id, path: `/memberships/${stays[0]}` };
  }

  test('cancels a planned move, whether it is recorded, edited in, or on the move’s eve', async () => {
    const eve = addDays(soon, -1);
    const ways = [
      [today(), (path) => as('teamhead').post(`${path}/leave`, { end_date: today() })],
      [today(), (path) => director.put(path, { end_date: today() })],
      [eve, (path) => director.post(`${path}/leave`, { end_date: eve })],
    ] as const;
    for (const [lastDay, leave] of ways) {
      const { id, path } = await planned();
      await ok(leave(path));
      expect(await staysOf(id)).toEqual([[team.own, 0, START, lastDay, 'accepted']]);
    }
  });

  test('after a planned move ends the next membership', async () => {
    const { id, path } = await planned();
    await ok(director.post(`${path}/leave`, { end_date: addDays(soon, 5) }));
    expect((await staysOf(id)).map((stay) => stay[3])).toEqual([
      addDays(soon, -1),
      addDays(soon, 5),
    ]);
  });

  test('of a head-to-be leaves the present head in place', async () => {
    const team_id = await addTeam();
    const head = await addPerson({ team_id, position: 1 });
    const { path } = await planned({ team_id, position: 1 });
    await ok(director.post(`${path}/leave`, { end_date: today() }));
    expect(await staysOf(head.id)).toEqual([[team_id, 1, START, null, 'accepted']]);
  });
});

test('the founders of a laboratory leave their old one, whose director is told', async () => {
  const { campaign, draft, judge, step } = demandMoves(product);
  const { id, stays } = await addPerson({ team_id: team.own });
  await ok(director.post(`/memberships/${stays[0]}/move`, { team_id: team.sibling, date: soon }));
  const demand = await draft(await campaign(TYPE.laboratory));
  const [proposed] = await ok(
    director.list('proposed-teams', { filter: { demand_id: demand.id } }),
  );
  await ok(director.put(`/proposed-teams/${proposed.id}`, { members: [...proposed.members, id] }));
  await ok(step('director', demand, 'submit'));
  await judge(await ok(step('agency_st', demand, 'admit')));
  await ok(step('agency_st', demand, 'accept', { reason: 'Dossier solide.' }));
  expect(await staysOf(id)).toEqual([
    [team.own, 0, START, yesterday, 'accepted'],
    [expect.any(Number), 0, today(), null, 'accepted'],
  ]);
  expect(await titlesFor('director')).toContain('pour fonder un laboratoire');
});

test('merging two members of one team joins their memberships, whatever was refused', async () => {
  const [kept, duplicate] = [
    await addPerson({ team_id: team.own }, { team_id: team.own, status: 'refused' }),
    await addPerson({ team_id: team.own, start_date: '2012-01-01' }),
  ];
  await ok(admin.post(`/searchers/${kept.id}/merge`, { duplicate_id: duplicate.id }));
  expect((await staysOf(kept.id))[0]).toEqual([team.own, 0, '2012-01-01', null, 'accepted']);
});

test('moving a head says in advance who gives way, and tells them', async () => {
  const { stays } = await addPerson({ team_id: await addTeam(), position: 1 });
  const preview = async (position) =>
    said(
      (
        await ok(
          director.get(
            `/memberships/${stays[0]}/move/preview?team_id=${team.own}&position=${position}`,
          ),
        )
      ).warnings,
    );
  expect(await preview(0)).toBe('L’équipe « Optique » n’aura plus de chef.');
  expect(await preview(1)).toContain('Merzougui Karim, qui dirige');
  const move = { team_id: team.own, position: 1 };
  expect(
    (await director.post(`/memberships/${stays[0]}/move`, { ...move, version: 9 })).body.code,
  ).toBe('stale_version');
  await ok(director.post(`/memberships/${stays[0]}/move`, move));
  expect(await titlesFor('teamhead')).toContain('change de chef');
});
