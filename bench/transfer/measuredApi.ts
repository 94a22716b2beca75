import { fork } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { SMALL_HEAP } from '../../cli/smallHeap.js';
import type { Client } from '../client.ts';
import { query } from '../cluster.ts';

export interface Cost {
  seconds: number;
  /** Of the API's process; the database's is not counted. */
  apiCpuSeconds: number;
  /** The most that the API's process has held since it started. */
  peakMegabytes: number;
  /** The longest that `/api/health` took to answer meanwhile. */
  slowestAnswerMs: number;
}

export interface MeasuredApi {
  client: Client;
  measure(work: () => Promise<void>): Promise<Cost>;
  stop(): Promise<void>;
}

const PROBE_MS = 100;

/** The API in a process of its own, on a fresh database, signed in as the super-administrator. */
export async function startMeasuredApi(serverUrl: string): Promise<MeasuredApi> {
  const database = `bench_${randomUUID().replaceAll('-', '')}`;
  await query(serverUrl, `create database ${database}`);
  const DATA_DIR = await mkdtemp(join(tmpdir(), 'makhbar-bench-'));
  const DATABASE_URL = Object.assign(new URL(serverUrl), { pathname: database }).href;
  const child = fork(new URL('apiProcess.ts', import.meta.url), {
    execArgv: ['--import', 'tsx', SMALL_HEAP],
    env: { ...process.env, DATA_DIR, DATABASE_URL, LOG_LEVEL: 'warn' },
  });
  const exited = once(child, 'exit');
  const answer = async <Message>(): Promise<Message> =>
    (
      await Promise.race([
        once(child, 'message'),
        exited.then(() => Promise.reject(new Error('The API stopped.'))),
      ])
    )[0];
  const usage = (): Promise<NodeJS.ResourceUsage> => (child.send('usage'), answer());

  async function stop(): Promise<void> {
    child.kill();
    await exited;
    await query(serverUrl, `drop database ${database} with (force)`);
    await rm(DATA_DIR, { recursive: true });
  }

  const { address, token } = await answer<{ address: string; token: string }>().catch((error) =>
    stop().then(() => Promise.reject(error)),
  );
  return {
    stop,
    client: { url: address, headers: { authorization: `Bearer ${token}` } },
    async measure(work) {
      const [before, start] = [await usage(), performance.now()];
      const ended = new AbortController();
      const [, slowest] = await Promise.all([
        work().finally(() => ended.abort()),
        slowestAnswer(`${address}/api/health`, ended.signal),
      ]);
      const [after, end] = [await usage(), performance.now()];
      const cpu =
        after.userCPUTime + after.systemCPUTime - before.userCPUTime - before.systemCPUTime;
      return {
        seconds: Math.round((end - start) / 100) / 10,
        apiCpuSeconds: Math.round(cpu / 100_000) / 10,
        peakMegabytes: Math.round(after.maxRSS / 1024),
        slowestAnswerMs: Math.round(slowest),
      };
    },
  };
}

async function slowestAnswer(url: string, ended: AbortSignal): Promise<number> {
  let slowest = 0;
  while (!ended.aborted) {
    const start = performance.now();
    const reply = await fetch(url);
    if (!reply.ok) throw new Error(`The API answered ${reply.status}.`);
    await reply.text();
    slowest = Math.max(slowest, performance.now() - start);
    await setTimeout(PROBE_MS);
  }
  return slowest;
}
