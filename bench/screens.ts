import { addDays, today } from 'makhbar/model';
import { DEMO } from '../api/features/demo/foundation.ts';
import { percentile, send, signIn } from './client.ts';
import { query } from './cluster.ts';
import type { Server } from './servers.ts';

export interface ScreenCost {
  p95: number;
  queries: number;
}

const WARM_UP = 6;
const SAMPLES = 40;
const PERIOD = `from=${addDays(today(), -4 * 365)}&to=${today()}`;

export const SCREENS: [name: string, username: string, path: string][] = [
  ['Researcher dialog', 'agency_st', `/searchers/${DEMO.searcher.teamhead}/details`],
  ['Global search, a common name', 'agency_st', '/search?q=benali'],
  ['Tasks, establishment', 'establishment', '/me/tasks?limit=1'],
  ['Tasks, officer', 'agency_st', '/me/tasks?limit=1'],
  ['Dashboard, researcher', 'researcher', '/me/dashboard'],
  ['Dashboard, director', 'director', '/me/dashboard'],
  ['Dashboard, establishment', 'establishment', '/me/dashboard'],
  ['Dashboard, officer', 'agency_st', '/me/dashboard'],
  ['A report’s score', 'director', `/laboratories/${DEMO.laboratory.own}/score?${PERIOD}`],
];

/** Each screen's latency for one client, and the statements that one request runs. */
export async function measureScreens(
  product: Server,
  databaseUrl: string,
): Promise<Record<string, ScreenCost>> {
  await query(databaseUrl, 'create extension if not exists pg_stat_statements');
  // The seed's statements would fill its table, from which rows then drop out in mid-count.
  await query(databaseUrl, 'select pg_stat_statements_reset()');
  const statements = async (): Promise<number> => {
    const text = `select sum(calls) as calls from pg_stat_statements where query !~ 'pgboss|pg_stat_statements'`;
    return Number((await query<{ calls: string }>(databaseUrl, text))[0]?.calls);
  };
  const costs: Record<string, ScreenCost> = {};
  for (const [name, username, path] of SCREENS) {
    const client = await signIn(product, username);
    const request = (): Promise<unknown> => send(client, { path: `/api/v1${path}` });
    const counts: number[] = [];
    for (let turn = 0; turn < WARM_UP; turn += 1) {
      const before = await statements();
      await request();
      counts.push((await statements()) - before);
    }
    const times: number[] = [];
    for (let turn = 0; turn < SAMPLES; turn += 1) {
      const start = performance.now();
      await request();
      times.push(performance.now() - start);
    }
    costs[name] = { p95: Math.round(percentile(times, 0.95)), queries: Math.min(...counts) };
  }
  return costs;
}
