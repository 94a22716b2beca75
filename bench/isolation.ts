import { setTimeout } from 'node:timers/promises';
import type { Values } from 'makhbar/model';
import { DEMO } from '../api/features/demo/foundation.ts';
import { type Client, percentile, signIn } from './client.ts';
import { heavyWorksOf } from './isolation/heavyWorks.ts';
import type { Server } from './servers.ts';

const PROBE_MS = 20;
/** A short work is repeated, so that its p99 rests on 400 requests or more. */
const LEAST_MS = 8000;
const CHEAP_PATH = `/api/v1/laboratories/${DEMO.laboratory.own}`;

/** How long a cheap GET takes while others do heavy work. */
export async function measureIsolation(
  product: Server,
  databaseUrl: string,
  wanted = /./,
): Promise<Values[]> {
  const reader = await signIn(product, 'researcher');
  const results: Values[] = [];
  for (const [name, work] of Object.entries(await heavyWorksOf(product, databaseUrl))) {
    if (!wanted.test(name)) continue;
    const probes: Promise<Probe>[] = [];
    const durations: number[] = [];
    // On a clock, not after each reply: a stall must count for every request that it would delay.
    const clock = setInterval(() => probes.push(probe(reader)), PROBE_MS);
    try {
      for (const start = performance.now(); performance.now() - start < LEAST_MS;) {
        const begun = performance.now();
        await work(durations.length);
        durations.push(performance.now() - begun);
      }
    } finally {
      clearInterval(clock);
    }
    const replies = await Promise.all(probes);
    const times = replies.map(({ ms }) => ms);
    results.push({
      meanwhile: name,
      'which takes, s': Number((percentile(durations, 0.5) / 1000).toFixed(1)),
      GETs: replies.length,
      'median ms': Math.round(percentile(times, 0.5)),
      'p99 ms': Math.round(percentile(times, 0.99)),
      'slowest ms': Math.round(percentile(times, 1)),
      refused: replies.filter(({ ok }) => !ok).length,
      'API peak MB': product.peakMegabytes(),
    });
    await setTimeout(500);
  }
  return results;
}

interface Probe {
  ms: number;
  ok: boolean;
}

async function probe({ url, headers }: Client): Promise<Probe> {
  const start = performance.now();
  const reply = await fetch(url + CHEAP_PATH, { headers });
  await reply.arrayBuffer();
  return { ms: performance.now() - start, ok: reply.ok };
}
