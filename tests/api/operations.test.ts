import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { connect } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { openEngine, readSettings } from 'makhbar/api';
import { expect, onTestFinished, test, vi } from 'vitest';
import { startProduct } from '../support/product.ts';

const { server } = await startProduct({
  env: { METRICS_TOKEN: 'for-prometheus', MAX_REQUESTS: '2' },
});
const url = await server.listen({ host: '127.0.0.1', port: 0 });
const status = async (path, headers = {}) => (await fetch(url + path, { headers })).status;

test('metrics need their token, and name routes by pattern', async () => {
  await status('/api/v1/teams/12345');
  expect(await status('/api/metrics')).toBe(401);
  expect(await status('/api/metrics', { authorization: 'Bearer guess' })).toBe(401);
  const text = await (
    await fetch(`${url}/api/metrics`, { headers: { authorization: 'Bearer for-prometheus' } })
  ).text();
  expect(text).toContain(
    'makhbar_request_seconds_count{method="GET",route="/api/v1/teams/:id",status="401"} 1',
  );
});

test('past its limit the server answers 503 with Retry-After, then recovers', async () => {
  const stalled = [0, 1].map(() => connect(Number(new URL(url).port), '127.0.0.1'));
  onTestFinished(() => stalled.forEach((socket) => socket.destroy()));
  // Both are in hand before the first probe, which could otherwise take the place of one.
  for (const socket of stalled) {
    const received = once(server.server, 'request');
    socket.write(
      'POST /api/v1/auth/login HTTP/1.1\r\nHost: x\r\nContent-Type: application/json\r\nContent-Length: 99\r\n\r\n{',
    );
    await received;
  }
  const { status: refusal, headers } = await fetch(`${url}/api/health`);
  expect(refusal).toBe(503);
  expect([headers.get('retry-after'), headers.has('x-request-id')]).toEqual(['2', true]);
  for (const socket of stalled) socket.destroy();
  await vi.waitFor(async () => expect(await status('/api/health')).toBe(200), 10_000);
});

test('an embedded folder that is in use is refused, until its holder lets go', async () => {
  const settings = readSettings({ DATA_DIR: mkdtempSync(join(tmpdir(), 'makhbar-lock-')) });
  onTestFinished(() => rmSync(settings.dataDir, { recursive: true }));
  const holder = await openEngine(settings);
  await expect(openEngine(settings)).rejects.toThrow('Another Makhbar process');
  await holder.close();
  await (await openEngine(settings)).close();
});
