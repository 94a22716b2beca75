import { deepStrictEqual } from 'node:assert';
import autocannon from 'autocannon';
import type { Values } from 'makhbar/model';
import { type Call, type Client, percentile, send, signIn } from './client.ts';
import { query } from './cluster.ts';
import { type Server, startFloor, startPeer } from './servers.ts';

type Side = 'product' | 'floor' | 'peer';
type Work = { name: string } & Partial<Record<Side, (turn: number) => Call>>;

interface Contender {
  side: Side;
  /** Requests take them in turn. */
  clients: Client[];
}

interface Entry {
  clients: Client[];
  call(turn: number): Call;
}

const CONNECTIONS = 16;
const ROUNDS = 3;
const SECONDS = 3;
/** The records that are read in turn. The product logs the first view of each one's private fields. */
const WORKING_SET = 500;

/** Requests per second of each side, as the median of interleaved rounds. */
export async function measureThroughput(
  product: Server,
  databaseUrl: string,
  folder: string,
): Promise<Values[]> {
  const [floor, peer] = [await startFloor(databaseUrl, folder), await startPeer(databaseUrl)];
  const sessions: Client[] = [];
  while (sessions.length < CONNECTIONS) sessions.push(await signIn(product, 'establishment'));
  const sides: Contender[] = [
    { side: 'product', clients: sessions.slice(0, 1) },
    // Requests of different sessions never share a statement.
    { side: 'product', clients: sessions },
    { side: 'floor', clients: [{ url: floor.url, headers: {} }] },
    { side: 'peer', clients: peer ? [{ url: peer.url, headers: {} }] : [] },
  ];
  const results: Values[] = [];
  for (const work of await worksOf(databaseUrl)) results.push(await compare(work, sides));
  await Promise.all([floor.stop(), peer?.stop()]);
  return results;
}

async function compare(work: Work, contenders: Contender[]): Promise<Values> {
  const entries = contenders.flatMap(({ side, clients }) => {
    const call = work[side];
    return call && clients.length > 0 ? { clients, call, rates: [] as number[] } : [];
  });
  await checkAgreement(work.name, entries);
  for (const entry of entries) await rateOf(entry, 2);
  for (let round = 0; round < ROUNDS; round += 1) {
    for (const entry of entries) entry.rates.push(await rateOf(entry, SECONDS));
  }
  const [one = NaN, many = NaN, floor = NaN, peer] = entries.map(({ rates }) =>
    Math.round(percentile(rates, 0.5)),
  );
  const over = (other?: number): string | undefined =>
    other ? [one, many].map((rate) => (rate / other).toFixed(2)).join(', ') : undefined;
  return {
    work: work.name,
    'one session': one,
    '16 sessions': many,
    floor,
    peer,
    'of floor': over(floor),
    'of peer': over(peer),
  };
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
async function checkAgreement(name: string, entries: Entry[]): Promise<void> {
  const answers = [];
  for (const entry of entries) {
    const call = entry.call(0);
    const { body, total } = await send<Values | Values[]>(entry.clients[0] as Client, call);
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
    deepStrictEqual(answer, answers[0], `The sides disagree on "${name}".`);
}

async function rateOf({ clients, call }: Entry, duration: number): Promise<number> {
  const first = clients[0] as Client;
  let turn = 0;
  const setupRequest = (request: object): object => {
    const { path, body } = call((turn += 1));
    const headers = { ...clients[turn % clients.length]?.headers };
    return body
      ? {
          ...request,
          path,
          method: 'POST',
          body: JSON.stringify(body),
          headers: { ...headers, 'content-type': 'application/json' },
        }
      : { ...request, path, headers };
  };
  const result = await autocannon({
    url: first.url,
    duration,
    connections: CONNECTIONS,
    timeout: 60,
    requests: [{ setupRequest }],
  });
  if (result.non2xx + result.errors > 0)
    throw new Error(`${result.non2xx + result.errors} requests to ${call(0).path} failed.`);
  // Requests that were cut off must not weigh on the next side.
  await send(first, call(0));
  return result['2xx'] / result.duration;
}
