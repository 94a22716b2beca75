import { deepStrictEqual } from 'node:assert';
import autocannon from 'autocannon';
import type { Values } from 'makhbar/model';
import { type Call, type Client, percentile, send } from './client.ts';
import { query } from './cluster.ts';

type Side = 'product' | 'floor' | 'peer';
type Work = { name: string } & Partial<Record<Side, (turn: number) => Call>>;

const CONNECTIONS = 16;
const ROUNDS = 3;
const SECONDS = 3;
/** The records that are read in turn. The product logs the first view of each one's private fields. */
const WORKING_SET = 500;

/** Requests per second of each side, as the median of interleaved rounds. */
export async function measureThroughput(
  databaseUrl: string,
  clients: Partial<Record<Side, Client>>,
): Promise<Values[]> {
  const results: Values[] = [];
  for (const work of await worksOf(databaseUrl)) {
    const sides = (Object.keys(clients) as Side[]).flatMap((side) => {
      const [client, call] = [clients[side], work[side]];
      return client && call ? { side, client, call, rates: [] as number[] } : [];
    });
    await checkAgreement(work, clients);
    for (const { client, call } of sides) await rateOf(client, call, 2);
    for (let round = 0; round < ROUNDS; round += 1) {
      for (const { client, call, rates } of sides) rates.push(await rateOf(client, call, SECONDS));
    }
    const [product = NaN, floor = NaN, peer] = sides.map(({ rates }) => percentile(rates, 0.5));
    const over = (other?: number): number | undefined =>
      other && Number((product / other).toFixed(2));
    results.push({
      work: work.name,
      product: Math.round(product),
      floor: Math.round(floor),
      peer: peer && Math.round(peer),
      'of floor': over(floor),
      'of peer': over(peer),
    });
  }
  return results;
}

async function worksOf(databaseUrl: string): Promise<Work[]> {
  const column = async (text: string): Promise<(turn: number) => unknown> => {
    const rows = await query<Values>(databaseUrl, text);
    return (turn) => Object.values(rows[turn % rows.length] ?? {})[0];
  };
  const id = await column(`select id from searcher order by md5(id::text) limit ${WORKING_SET}`);
  const speciality = await column(
    'select speciality_id from searcher where speciality_id > 0 group by 1 order by 1 limit 20',
  );
  const name = await column(
    "select lastname_fr from searcher where length(lastname_fr) > 7 and lastname_fr ~ '^[A-Za-z]+$' group by 1 order by 1 limit 20",
  );
  const list = (resource: string, parameters: Values): Call => {
    const entries = Object.entries({ ...parameters, range: [0, 24] }).map(([key, value]) => [
      key,
      JSON.stringify(value),
    ]);
    return { path: `/api/v1/${resource}?${new URLSearchParams(entries)}` };
  };
  const person = (turn: number): Values => ({
    lastname_fr: `Essai ${turn}`,
    firstname_fr: 'Amine',
    grade_id: 1,
    establishments: [1],
  });
  return [
    {
      name: 'Get by id',
      product: (turn) => ({ path: `/api/v1/searchers/${id(turn)}` }),
      floor: (turn) => ({ path: `/searchers/${id(turn)}` }),
      peer: (turn) => ({ path: `/searcher/${id(turn)}` }),
    },
    {
      name: 'Filtered, sorted list with total',
      product: (turn) =>
        list('searchers', {
          filter: { speciality_id: speciality(turn) },
          sort: ['start_date', 'ASC'],
        }),
      floor: (turn) => ({ path: `/searchers?speciality=${speciality(turn)}` }),
      peer: (turn) => ({
        path: `/searcher/?where.specialityId.eq=${speciality(turn)}&orderby.startDate=asc&orderby.id=asc&limit=25&totalCount=true`,
      }),
    },
    {
      name: 'Name search (floor: ILIKE)',
      product: (turn) => list('searchers', { filter: { q: name(turn) }, sort: ['id', 'ASC'] }),
      floor: (turn) => ({ path: `/search?q=${name(turn)}` }),
    },
    {
      name: 'First page of validated achievements, with total',
      product: () => list('achievements', { filter: { status: 1 } }),
      floor: () => ({ path: '/achievements' }),
    },
    {
      name: 'Create',
      product: (turn) => ({ path: '/api/v1/searchers', body: person(turn) }),
      floor: (turn) => ({ path: '/searchers', body: person(turn) }),
      peer: (turn) => ({
        path: '/searcher/',
        body: {
          lastnameFr: `Essai ${turn}`,
          firstnameFr: 'Amine',
          gradeId: 1,
          country: 4,
          version: 1,
        },
      }),
    },
  ];
}

/** Every side must give the same researchers, and the same total, before any is timed. */
async function checkAgreement(work: Work, clients: Partial<Record<Side, Client>>): Promise<void> {
  const answers = [];
  for (const [side, client] of Object.entries(clients)) {
    const call = work[side as Side]?.(0);
    if (!call) continue;
    const { body, total } = await send<Values | Values[]>(client, call);
    answers.push({
      total,
      rows: [body]
        .flat()
        .map((row) => [
          call.body ? 0 : Number(row.id),
          row.lastname_fr ?? row.lastnameFr ?? row.title,
        ]),
    });
  }
  for (const answer of answers)
    deepStrictEqual(answer, answers[0], `The sides disagree on "${work.name}".`);
}

async function rateOf(
  { url, headers }: Client,
  call: (turn: number) => Call,
  duration: number,
): Promise<number> {
  let turn = 0;
  const setupRequest = (request: object): object => {
    const { path, body } = call((turn += 1));
    return body
      ? {
          ...request,
          path,
          method: 'POST',
          body: JSON.stringify(body),
          headers: { ...headers, 'content-type': 'application/json' },
        }
      : { ...request, path };
  };
  const result = await autocannon({
    url,
    headers,
    duration,
    connections: CONNECTIONS,
    timeout: 60,
    requests: [{ setupRequest }],
  });
  if (result.non2xx + result.errors > 0)
    throw new Error(`${result.non2xx + result.errors} requests to ${call(0).path} failed.`);
  // Requests that were cut off must not weigh on the next side.
  await send({ url, headers }, call(0));
  return result['2xx'] / result.duration;
}
