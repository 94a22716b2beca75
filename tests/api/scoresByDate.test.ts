import { describe, expect, test } from 'vitest';
import { countAuthors } from '../../api/features/achievements/byline.ts';
import { tally } from '../../api/features/scoring/tally.ts';
import { withPeople } from '../support/people.ts';
import { DEMO, ok, startProduct } from '../support/product.ts';

const product = await startProduct();
const { as } = product;
const { addPerson, addWork, scoreOf } = withPeople(product);
const [admin, agency] = [as('superadmin'), as('agency_st')];
const addMember = async () =>
  (await addPerson({ team_id: DEMO.team.own, start_date: '1990-01-01' })).id;

describe('a grid', () => {
  const pricing = (points) => ({ points: [{ type: 103, points }] });

  test('scores the works of its own time, and is then frozen', async () => {
    const id = await addMember();
    await addWork(1995, [id]);
    await addWork(2025, [id], { activity_date: '2025-11-30' });
    const path = `/grids/${(await ok(admin.post('/grids/1/copy'))).id}`;
    await ok(admin.put(path, { start_date: '2025-12-01' }));
    await ok(admin.put(path, pricing(7)));
    await addWork(2025, [id], { activity_date: '2025-12-01' });

    const sheet = await ok(admin.get(`/searchers/${id}/score?from=1995-01-01&to=2025-12-31`));
    expect(sheet.lines.map(({ score }) => score).sort()).toEqual([100, 100, 7]);
    expect(tally(sheet)).toEqual(sheet);
    expect(await scoreOf(`searchers/${id}`, 1995)).toBe(100);
    const pinned = await ok(
      admin.get(`/searchers/${id}/score?from=1995-01-01&to=2025-12-31&grid_id=1`),
    );
    expect(pinned.total).toBe(300);

    for (const grid of [path, '/grids/1']) {
      expect(await ok(admin.get(`${grid}/usage`))).toEqual({ frozen: true });
      const attempts = [
        await admin.put(grid, pricing(9)),
        await admin.put(grid, { start_date: null }),
        await admin.delete(grid),
      ];
      expect(attempts.map(({ body }) => body.code)).toEqual(['frozen', 'frozen', 'frozen']);
    }
    await ok(admin.put(path, { name_fr: 'Grille 2026' }));
  });

  test('that an agency copied is its own to edit', async () => {
    const path = `/grids/${(await ok(agency.post('/grids/1/copy'))).id}`;
    expect((await ok(agency.put(path, pricing(3)))).points).toHaveLength(1);
    expect((await as('agency_ssv').put(path, pricing(4))).status).toBe(403);
    expect((await agency.put('/grids/1', { name_fr: 'Autre' })).status).toBe(403);
    await ok(agency.delete(path));
  });
});

describe('the authors of a byline', () => {
  test.each([
    ['Kaci, O.; Ziani, A.; Smith, J.; Haddad, S.;', null, 4],
    ['قاسي عمر؛ زياني أحمد؛ حداد سميرة', null, 3],
    ['قاسي عمر، زياني أحمد، حداد سميرة', null, 3],
    ['O. Kaci, A. Ziani, J. Smith et S. Haddad', null, 4],
    ['Kaci, O., Ziani, A.B., Aït Saïd, Y.', null, 3],
    ['Kaci O, Ziani AB', null, 2],
    ['Aït Saïd, Yasmine', null, 1],
    ['Kaci, Omar and Ziani, Ahmed', null, 2],
    ['Kaci, O.; Ziani, A.', 9, 9],
    ['Kaci, O.; Ziani, A.; Smith, J.', 1, 3],
    ['Kaci, Omar, Ziani, Ahmed', 2, 2],
  ])('are counted in "%s" with the total %s', (authors, authors_nbr_t, count) => {
    expect(countAuthors({ authors, authors_nbr_t })).toBe(count);
  });

  test('share a patent whose total was left empty', async () => {
    const id = await addMember();
    await addWork(2018, [id], { type: 903 });
    const work = await addWork(2019, [id], {
      type: 903,
      authors: 'Kaci, O.; Ziani, A.; Smith, J.; Haddad, S.',
    });
    expect(await ok(admin.get(`/achievements/${work}/authors`))).toMatchObject([{ share: 0.25 }]);
    expect(await scoreOf(`searchers/${id}`, 2019)).toBe(
      (await scoreOf(`searchers/${id}`, 2018)) / 4,
    );
  });

  test('bring nothing to a laboratory when they signed outside it', async () => {
    const [away, here] = [await addMember(), await addMember()];
    const owners = [{ searcher_id: away, is_member: false, status_aff: 2 }, { searcher_id: here }];
    await addWork(2016, [], { owners });
    expect([
      await scoreOf('laboratories/1', 2016),
      await scoreOf(`searchers/${away}`, 2016),
    ]).toEqual([50, 50]);
  });
});
