import { type Values, allOf } from 'makhbar/model';
import { STATUS as ACHIEVEMENT } from '../api/features/achievements/public.ts';
import { STATUS as DEMAND } from '../api/features/demands/public.ts';
import { DEMO } from '../api/features/demo/foundation.ts';
import { ACHIEVEMENTS, type Breakdown } from '../api/features/statistics/public.ts';
import type { Definition, Table } from '../api/platform/tables/schemas.ts';
import { type Client, percentile, send, signIn } from './client.ts';
import { query } from './cluster.ts';
import type { Server } from './servers.ts';

const SAMPLES = 3;
const FUTURE = 3000;
const AUTHORS = 'owners.searcher_id';
const count = { operation: 'count' } as const;

/** Each reader with the filter that their statistics page opens on. */
const READERS: [username: string, filter: Values][] = [
  ['superadmin', {}],
  ['agency_st', { own: true }],
  ['establishment', { own: true }],
];

const TABLES: (Pick<Definition, 'rows' | 'columns'> & Partial<Definition>)[] = [
  { rows: 'family', columns: 'year' },
  { rows: 'ranked_type', columns: 'year' },
  { rows: `${AUTHORS}.establishments`, columns: 'year' },
  { rows: `${AUTHORS}.grade_id`, columns: `${AUTHORS}.gender` },
  {
    rows: `${AUTHORS}.establishments.wilaya_id`,
    measures: [count, { operation: 'share', where: { family: 1 } }],
  },
];

/** The slow reads: charts and tables of the achievements, then searches and suggestions. */
export async function measureQueries(product: Server, databaseUrl: string): Promise<Values[]> {
  const rows: Values[] = [];
  for (const [username, filter] of READERS) {
    const client = await signIn(product, username);
    for (const dimension of Object.keys(ACHIEVEMENTS.dimensions))
      rows.push(await timeChart(`${username}: chart by ${dimension}`, client, dimension, filter));
    for (const table of TABLES) rows.push(await timeTable(username, client, table, filter));
  }
  const admin = await signIn(product, 'superadmin');
  for (const dimension of ['year', 'establishment'])
    rows.push(
      await timeChart(`superadmin: women’s chart by ${dimension}`, admin, dimension, {
        by_gender: 1,
      }),
    );
  return [...rows, ...(await timeSearches(product, databaseUrl))];
}

async function timeChart(
  work: string,
  client: Client,
  dimension: string,
  filter: Values,
): Promise<Values> {
  const [row, chart] = await time(work, async (turn) => {
    const search = parameters({ filter: { ...filter, ...unseen(turn) } });
    const path = `/api/v1/statistics/achievements/by/${dimension}?${search}`;
    const { body } = await send<Breakdown>(client, { path });
    if (body.counted_at) throw new Error(`${work} came from the cache.`);
    return body;
  });
  const [figure] = chart.figures.filter(({ count }) => count > 0);
  await checkList(work, client, figure?.filter, figure?.count);
  return row;
}

async function timeTable(
  username: string,
  client: Client,
  table: (typeof TABLES)[number],
  given: Values,
): Promise<Values> {
  const axes = [table.rows, table.columns ?? []].flat().join(' × ');
  const work = `${username}: table of ${axes.replaceAll(`${AUTHORS}.`, '')}`;
  const [row, { filter, rows, columns, measures }] = await time(work, async (turn) => {
    const filter = { ...given, status: ACHIEVEMENT.validated, ...unseen(turn) };
    const body = { resource: 'achievements', measures: [count], ...table, filter };
    return (await send<Table>(client, { path: '/api/v1/tables/compute', body })).body;
  });
  const cell = allOf(filter, rows.groups[0]?.filter, columns.groups[0]?.filter);
  await checkList(work, client, cell, measures[0]?.values[0]?.[0]);
  return row;
}

async function timeSearches(product: Server, databaseUrl: string): Promise<Values[]> {
  const [demand] = await query<{ id: number }>(
    databaseUrl,
    `select min(d.id) as id from demand d join campaign c on c.id = d.campaign_id
    where d.status = ${DEMAND.review} and c.agency_id = ${DEMO.agency.st}
    group by c.id order by count(*) desc limit 1`,
  );
  const [work] = await query<{ title: string; year: number }>(
    databaseUrl,
    'select title, year from achievement order by id desc limit 1',
  );
  if (!demand || !work) throw new Error('The seed has no demand under review, or no achievement.');
  const search = (turn: number): string =>
    `/achievements?${parameters({ filter: { q: 'de', ...unseen(turn) } })}`;
  const same = new URLSearchParams({ title: work.title, year: String(work.year) });
  const works: [work: string, username: string, path: (turn: number) => string][] = [
    ['achievements with q=de', 'superadmin', search],
    ['achievements with q=de', 'establishment', search],
    ['experts for a demand', 'agency_st', () => `/demands/${demand.id}/experts`],
    ['duplicate researchers', 'superadmin', () => '/searchers/duplicates'],
    ['duplicates of an achievement', 'researcher', () => `/achievements/duplicates?${same}`],
  ];
  const rows: Values[] = [];
  for (const [name, username, path] of works) {
    const client = await signIn(product, username);
    const request = (turn: number): Promise<unknown> =>
      send(client, { path: `/api/v1${path(turn)}` });
    // The first search for duplicates makes the keys of every name.
    await request(SAMPLES);
    rows.push((await time(`${username}: ${name}`, request))[0]);
  }
  return rows;
}

/** A condition that every work meets and that no earlier request had, so that nothing kept can answer. */
function unseen(turn: number): Values {
  return { year_lte: FUTURE + turn };
}

function parameters(values: Values): URLSearchParams {
  return new URLSearchParams(
    Object.entries(values).map(([name, value]) => [name, JSON.stringify(value)]),
  );
}

async function time<Result>(
  work: string,
  request: (turn: number) => Promise<Result>,
): Promise<[row: Values, last: Result]> {
  const times: number[] = [];
  const results: Result[] = [];
  for (let turn = 0; turn < SAMPLES; turn += 1) {
    const start = performance.now();
    results.push(await request(turn));
    times.push(Math.round(performance.now() - start));
  }
  const row = { work, 'median ms': percentile(times, 0.5), 'slowest ms': Math.max(...times) };
  return [row, results.at(-1) as Result];
}

async function checkList(
  work: string,
  client: Client,
  filter: unknown,
  figure: unknown,
): Promise<void> {
  const path = `/api/v1/achievements?${parameters({ filter, range: [0, 0] })}`;
  const { total } = await send(client, { path });
  if (total !== figure) throw new Error(`${work} gives ${figure}, and its list ${total}.`);
}
