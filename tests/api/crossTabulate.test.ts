import { raw } from 'makhbar/api';
import { allOf } from 'makhbar/model';
import { describe, expect, test } from 'vitest';
import { valueFrom } from '../../api/core/aggregate/amounts.ts';
import { DEMO, ok, startProduct } from '../support/product.ts';

const { app, as } = await startProduct();
const admin = as('superadmin');
const AUTHORS = 'owners.searcher_id';
const count = { operation: 'count' };

// More works and authors than are looked up one by one. Some works have no author, some authors no
// grade, and none, one or two establishments.
await app.db.executeSql(`
  insert into searcher (id, lastname_fr, firstname_fr, gender, grade_id)
  select 100000 + n, 'N', 'P', case when n % 20 = 0 then 0 else 1 end, (select array_agg(id) from grade)[n % 4]
  from generate_series(1, 5400) n;
  insert into searcher__establishments (owner_id, position, target_id)
  select 100000 + n, place, (select array_agg(id) from establishment)[1 + (n + place) % 2]
  from generate_series(1, 5400) n, generate_series(1, n % 3) place;
  insert into achievement (id, title, type, year, status, authors_nbr_t)
  select 100000 + n, 'T', (array[101, 201, 301])[1 + n % 3], 2000 + n % 5, (n % 30 > 0)::integer, nullif(n % 7, 0)
  from generate_series(1, 31500) n;
  insert into achievement__owners (owner_id, position, searcher_id)
  select 100000 + n, place, 100001 + (n * 7 + place * (n % 11)) % 5400
  from generate_series(1, 31500) n, generate_series(1, n % 4) place;
  analyze`);

const keysOf = (column, from) =>
  `left join lateral (select distinct ${column} as key from achievement__owners o join ${from}
    where o.owner_id = a.id and ${column} is not null)`;
const PEOPLE = 'searcher s on s.id = o.searcher_id';
const AXES = {
  year: 'join lateral (select a.year as key)',
  [`${AUTHORS}.grade_id`]: keysOf('s.grade_id', PEOPLE),
  [`${AUTHORS}.establishments`]: keysOf(
    'e.target_id',
    'searcher__establishments e on e.owner_id = o.searcher_id',
  ),
};

/** Each cell's count and sum, with every work once, by "row column". */
async function bySql(rows, columns, where) {
  const cells = await app.db.rows(
    raw(`select cell, count(*) as works, coalesce(sum(authors_nbr_t), 0) as sum from (
      select distinct a.id, a.authors_nbr_t, y || ' ' || x as cell
      from achievement a ${AXES[rows]} r on true ${AXES[columns]} c on true,
        unnest(array[coalesce(r.key::text, 'null'), 'all']) y, unnest(array[coalesce(c.key::text, 'null'), 'all']) x
      where ${where}) members group by cell`),
  );
  return Object.fromEntries(cells.map(({ cell, works, sum }) => [cell, [works, sum]]));
}

function keyOf({ filter }) {
  const [[name, value] = []] = Object.entries(filter);
  if (name === undefined) return 'all';
  return name === '_not' ? 'null' : String(value);
}

describe('cells and totals equal independent SQL', { timeout: 120_000 }, () => {
  test.each([
    [`${AUTHORS}.grade_id`, `${AUTHORS}.establishments`, { status: 1 }, 'a.status = 1'],
    [`${AUTHORS}.establishments`, 'year', {}, 'true'],
    ['year', `${AUTHORS}.grade_id`, { status: 0 }, 'a.status = 0'],
    ['year', `${AUTHORS}.grade_id`, { id: 0 }, 'false'],
  ])('%s by %s, under %j', async (rows, columns, filter, where) => {
    const measures = [count, { operation: 'sum', field: 'authors_nbr_t' }];
    const table = await ok(
      admin.post('/tables/compute', { resource: 'achievements', rows, columns, filter, measures }),
    );
    const cells = table.rows.groups.flatMap((row, y) =>
      table.columns.groups.map((column, x) => [
        `${keyOf(row)} ${keyOf(column)}`,
        table.measures.map(({ values }) => values[y][x]),
      ]),
    );
    expect(Object.fromEntries(cells.filter(([, [works]]) => works > 0))).toEqual(
      await bySql(rows, columns, where),
    );
    const [row, column] = [table.rows, table.columns].map(({ groups }) => groups.at(-2)?.filter);
    const cell = allOf(filter, row, column);
    const { headers } = await admin.list('achievements', { filter: cell, range: [0, 0] });
    expect(Number(headers['x-total-count'])).toBe(table.measures[0].values.at(-2)?.at(-2) ?? 0);
  });

  test.each([
    ['year', 'a.year', { by_gender: 1 }, 's.gender = 1'],
    ['grade', 's.grade_id', { by_gender: 1 }, 's.gender = 1'],
    ['grade', 's.grade_id', { by_gender: 0 }, 's.gender = 0'],
    ['grade', 's.grade_id', { by_domain: 'none' }, 'd.target_id is null'],
    ['establishment', 'e.target_id', {}, 'true'],
  ])('the chart by %s (%s), under %j', async (name, key, filter, where) => {
    const query = new URLSearchParams({ filter: JSON.stringify(filter) });
    const { figures } = await ok(admin.get(`/statistics/achievements/by/${name}?${query}`));
    const groups = await app.db.rows(
      raw(`select coalesce(${key}::text, 'none') as key, count(distinct a.id) as works from achievement a
        left join achievement__owners o on o.owner_id = a.id left join ${PEOPLE}
        left join searcher__establishments e on e.owner_id = s.id left join searcher__domains d on d.owner_id = s.id
        where a.status = 1 and ${where} group by 1`),
    );
    const drawn = figures.filter((figure) => figure.count > 0);
    expect(Object.fromEntries(drawn.map((one) => [one.filter[`by_${name}`], one.count]))).toEqual(
      Object.fromEntries(groups.map((group) => [group.key, group.works])),
    );
    const { headers } = await admin.list('achievements', {
      filter: drawn.at(-1).filter,
      range: [0, 0],
    });
    expect(Number(headers['x-total-count'])).toBe(drawn.at(-1).count);
  });
});

test('the largest id is counted like any other', async () => {
  await app.db.executeSql(`
    insert into achievement (id, title, type, year, status) values (2147483647, 'T', 101, 1950, 1);
    insert into achievement__owners (owner_id, position, searcher_id) values (2147483647, 1, ${DEMO.searcher.director})`);
  const { measures } = await ok(
    admin.post('/tables/compute', {
      resource: 'achievements',
      rows: 'year',
      columns: `${AUTHORS}.gender`,
      filter: { year: 1950 },
      measures: [count],
    }),
  );
  expect(measures[0].values).toEqual([
    [1, 1],
    [1, 1],
  ]);
});

test.each([
  ['sum', 'money', 2, [199_999_998, 1_999_999_998], '1999999999999999.98'],
  ['avg', 'money', 2, [0, 3], '0.02'],
  ['avg', 'money', 2, [0, -3], '-0.02'],
  ['avg', 'money', 0, [0, 0], null],
  ['sum', 'decimal', 2, [0.1 + 0.2], 0.3],
])('the %s of %s over %i records, from %j, is %s', (operation, kind, records, sums, value) => {
  expect(valueFrom({ operation, field: { kind } }, records, sums)).toBe(value);
});
