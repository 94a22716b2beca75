import { setTimeout } from 'node:timers/promises';
import type { Values } from 'makhbar/model';
import { TYPE } from '../api/features/campaigns/kinds.ts';
import { STATUS } from '../api/features/demands/states.ts';
import { DEMO } from '../api/features/demo/foundation.ts';
import { send, signIn } from './client.ts';
import { query } from './cluster.ts';
import type { Server } from './servers.ts';

const BATCH = 100;
const BATCHES = 4;
const POLL_MS = 250;
const MAX_POLLS = 120;

/** The time and the statements of each batch of acceptances. The first also warms the server up. */
export async function measureAcceptance(product: Server, databaseUrl: string): Promise<Values[]> {
  await query(databaseUrl, 'create extension if not exists pg_stat_statements');
  const totals = async (): Promise<{ calls: number; ms: number }> => {
    const [sums = { calls: NaN, ms: NaN }] = await query<{ calls: number; ms: number }>(
      databaseUrl,
      `select sum(calls)::float as calls, sum(total_exec_time) as ms from pg_stat_statements
        where dbid = (select oid from pg_database where datname = current_database())
          and query !~ 'from pgboss|pg_stat_statements'`,
    );
    return sums;
  };
  const ready = await query<{ id: number; campaign_id: number }>(
    databaseUrl,
    `select id, campaign_id from demand
      where type = ${TYPE.thematic} and agency_id = ${DEMO.agency.st} and status = ${STATUS.validation}
      order by id limit ${BATCH * BATCHES}`,
  );
  const officer = await signIn(product, 'agency_st');
  const figures: Values[] = [];
  while (ready.length > 0) {
    const demands = ready.splice(0, BATCH);
    await untilIdle(databaseUrl);
    const before = await totals();
    const start = performance.now();
    await send(officer, {
      path: `/api/v1/campaigns/${demands[0]?.campaign_id}/decisions`,
      body: {
        step: 'accept',
        reason: 'Avis favorables.',
        demands: demands.map(({ id }) => ({ id })),
      },
    });
    const ms = Math.round(performance.now() - start);
    const after = await totals();
    figures.push({
      accepted: demands.length,
      ms,
      statements: after.calls - before.calls,
      'ms in PostgreSQL': Math.round(after.ms - before.ms),
    });
  }
  return figures;
}

/** The mail of one batch must not be counted in the next. */
async function untilIdle(databaseUrl: string): Promise<void> {
  const due = `select from pgboss.job where state <= 'active' and start_after <= now() limit 1`;
  for (let poll = 0; poll < MAX_POLLS && (await query(databaseUrl, due)).length > 0; poll += 1)
    await setTimeout(POLL_MS);
}
