import { describe, expect, test } from 'vitest';
import { withPeople } from '../support/people.ts';
import { DEMO, ok, startProduct } from '../support/product.ts';

const product = await startProduct();
const { as } = product;
const { addPerson, addWork, scoreOf, titlesFor, tasksFor } = withPeople(product);
const { researcher, teamhead, outsider, expert1, expert2 } = DEMO.searcher;
const { team } = DEMO;
const [author, director, officer] = [as('researcher'), as('director'), as('establishment')];
const allowed = async (username, id) => (await ok(as(username).get(`/achievements/${id}`))).allowed;

describe('rights over a work', () => {
  test('follow the memberships of its date', async () => {
    const { id } = await addPerson(
      { team_id: team.other, end_date: '2021-12-31' },
      { team_id: team.own, start_date: '2022-01-01' },
    );
    const [earlier, later] = [await addWork(2021, [id]), await addWork(2022, [id])];
    for (const username of ['director', 'teamhead', 'agency_st', 'establishment']) {
      expect(await allowed(username, earlier)).not.toContain('update');
      expect((await as(username).delete(`/achievements/${earlier}`)).status).toBe(403);
      expect(await allowed(username, later)).toContain('update');
    }
    expect(await allowed('agency_ssv', earlier)).toContain('refuse');
    expect(await allowed('agency_ssv', later)).not.toContain('refuse');
    const listed = await ok(
      director.list('achievements', { filter: { laboratory_id: 1, searcher_id: id } }),
    );
    expect(listed.map((work) => work.id)).toEqual([later]);
  });

  test('stay with the laboratory that a former member has left', async () => {
    const { id } = await addPerson({ team_id: team.own, position: 3, end_date: '2019-12-31' });
    expect(await allowed('director', await addWork(2019, [id]))).toContain('delete');
  });

  test('do not come with enrolling its author, even once that is accepted', async () => {
    const work = await addWork(2020, [outsider]);
    const { id } = await ok(director.post(`/teams/${team.own}/members`, { searcher_id: outsider }));
    await ok(officer.post(`/memberships/${id}/accept`));
    expect((await director.delete(`/achievements/${work}`)).status).toBe(403);
    expect((await as('teamhead').put(`/achievements/${work}`, { pages: '2' })).status).toBe(403);
    expect(await scoreOf('laboratories/2', 2020)).toBe(100);
  });
});

describe('a validated work that is shared', () => {
  test('stays validated when its pages are corrected', async () => {
    const path = `/achievements/${await addWork(2023, [researcher, teamhead])}`;
    expect(await ok(author.put(path, { pages: '12-19' }))).toMatchObject({
      status: 1,
      pages: '12-19',
    });
    expect((await author.delete(path)).body.code).toBe('shared_work');
  });

  test('cannot be taken from the others by sending it back first', async () => {
    const id = await addWork(2023, [researcher, teamhead]);
    const path = `/achievements/${id}`;
    expect((await ok(author.put(path, { title: 'Autre', was_validated: false }))).status).toBe(0);
    expect((await author.delete(path)).body.code).toBe('shared_work');
    expect(
      (await author.put(path, { owners: [{ searcher_id: researcher }] })).body.errors,
    ).toHaveProperty('owners');
    await ok(officer.post(`${path}/refuse`, { refusal_reason: 'Titre' }));
    expect((await author.delete(path)).body.code).toBe('shared_work');
  });

  test('is deleted by a director only if all its authors were hers, and they are told', async () => {
    const mixed = await addWork(2023, [researcher, outsider]);
    expect((await director.delete(`/achievements/${mixed}`)).body.code).toBe('shared_work');
    await ok(as('agency_st').delete(`/achievements/${mixed}`));
    await ok(
      director.delete(
        `/achievements/${await addWork(2023, [researcher, teamhead], { title: 'Doublon' })}`,
      ),
    );
    expect(await titlesFor('teamhead')).toContain('Livrable supprimé : Doublon');
  });

  test('is the only kind that is protected', async () => {
    await ok(
      author.delete(`/achievements/${await addWork(2023, [researcher, teamhead], { status: 0 })}`),
    );
    await ok(author.delete(`/achievements/${await addWork(2023, [researcher])}`));
  });
});

describe('a co-author who joins a validated work', () => {
  async function joined(year) {
    const id = await addWork(year, [researcher], { authors: 'Aït Saïd, Y.; Merzougui, K.' });
    await ok(as('teamhead').post(`/achievements/${id}/authors/me`));
    const [, { claim_id }] = await ok(author.get(`/achievements/${id}/authors`));
    return { path: `/achievements/${id}`, claim: `/authorship-claims/${claim_id}`, claim_id };
  }
  const scores = async (year) => [
    await scoreOf(`searchers/${researcher}`, year),
    await scoreOf(`searchers/${teamhead}`, year),
  ];

  test('takes nothing from the others, and earns once confirmed', async () => {
    const { claim, claim_id } = await joined(2010);
    expect(await scores(2010)).toEqual([50, 0]);
    expect(await titlesFor('researcher')).toContain('Un coauteur a rejoint');
    expect(await tasksFor('establishment', 'authorship-claims')).toEqual([claim_id]);
    expect((await as('teamhead').post(`${claim}/accept`)).status).toBe(403);
    await ok(officer.post(`${claim}/accept`));
    expect(await scores(2010)).toEqual([50, 50]);
  });

  test('cannot edit it meanwhile, and is removed by a refusal', async () => {
    const { path, claim } = await joined(2011);
    expect((await as('teamhead').put(path, { title: 'Autre' })).status).toBe(403);
    expect((await author.delete(`${path}/authors/me`)).body.code).toBe('last_author');
    await ok(officer.post(`${claim}/refuse`, { refusal_reason: 'Homonyme' }));
    expect(await ok(author.get(path))).toMatchObject({
      status: 1,
      owners: [{ searcher_id: researcher }],
    });
    expect(await scores(2011)).toEqual([50, 0]);
    expect((await as('teamhead').post(`${path}/authors/me`)).body.code).toBe('claim_refused');
  });

  test('leaves no task behind on leaving, and is confirmed by a new validation', async () => {
    const left = await joined(2012);
    await ok(as('teamhead').delete(`${left.path}/authors/me`));
    expect((await ok(officer.get(left.claim))).status).toBe('withdrawn');
    const { path } = await joined(2013);
    await ok(author.put(path, { title: 'Autre' }));
    await ok(officer.post(`${path}/validate`));
    expect(await scores(2013)).toEqual([50, 50]);
  });

  test('may be added by an author, which sends it back only if shares change', async () => {
    const path = `/achievements/${await addWork(2014, [researcher], { authors_nbr_t: 2 })}`;
    const { owners } = await ok(author.get(path));
    const second = await ok(author.put(path, { owners: [...owners, { searcher_id: expert1 }] }));
    expect([second.status, await scoreOf(`searchers/${expert1}`, 2014)]).toEqual([1, 0]);
    const third = { owners: [...second.owners, { searcher_id: expert2 }], authors_nbr_t: 3 };
    expect((await ok(author.put(path, third))).status).toBe(0);
  });
});
