import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { loadDemo, openApp, openSession, readSettings, sql } from 'makhbar/api';
import { afterAll } from 'vitest';
import { blueprint } from '../../api/generated/index.ts';
import { freePort, startCluster } from '../../bench/cluster.ts';
import { ROOT } from '../support/database.ts';
import { launch } from '../support/process.ts';
import { startBucket } from './bucket.ts';

export const installation = await startInstallation();

/** Two API processes, started together on an empty PostgreSQL server and a bucket of their own. */
async function startInstallation() {
  const bucket = await startBucket();
  const cluster = await startCluster();
  const smtpPort = await freePort();
  const env = {
    DATABASE_URL: cluster.urlOf('postgres'),
    DATA_DIR: mkdtempSync(join(tmpdir(), 'makhbar-faults-')),
    SMTP_URL: `smtp://127.0.0.1:${smtpPort}`,
    ...bucket.env,
  };
  const ports = [await freePort(), await freePort()];
  const start = (index) => launch({ ...env, PORT: String(ports[index]) }, ['--no-interface']);
  const nodes = [];
  afterAll(async () => {
    await Promise.all(nodes.map((node) => node.stop('SIGKILL')));
    await cluster.stop();
    rmSync(env.DATA_DIR, { recursive: true });
  });
  await Promise.all([0, 1].map(async (index) => (nodes[index] = await start(index))));
  const app = await openApp({
    root: ROOT,
    blueprint,
    settings: readSettings({ ...env, LOG_LEVEL: 'silent' }),
  });
  afterAll(() => app.close());
  await bucket.ready;
  await loadDemo(app, { essentialOnly: true });

  async function send(index, token, method, path, body = undefined) {
    const isJson = body && !(body instanceof FormData);
    const headers = {
      authorization: `Bearer ${token}`,
      ...(isJson && { 'content-type': 'application/json' }),
    };
    const reply = await fetch(`http://127.0.0.1:${ports[index]}/api/v1${path}`, {
      method,
      headers,
      body: isJson ? JSON.stringify(body) : body,
    });
    return {
      status: reply.status,
      body: await (reply.headers.get('content-type')?.includes('json')
        ? reply.json()
        : reply.text()),
    };
  }

  let turn = 0;
  const outcomes = { cut: 0, unavailable: 0, internal: 0 };

  /** As a patient client behind a load balancer: tries each process in turn until one answers. */
  async function insist(...request) {
    for (;;) {
      const reply = await send(turn++ % 2, ...request).catch(() => undefined);
      if (reply && reply.status < 500) return reply;
      outcomes[!reply ? 'cut' : reply.status === 503 ? 'unavailable' : 'internal'] += 1;
      await setTimeout(200);
    }
  }

  return {
    app,
    cluster,
    smtpPort,
    env,
    nodes,
    send,
    insist,
    outcomes,
    tokenOf: async (username) =>
      (
        await openSession(
          app.db,
          (await app.db.row(sql`select id from "user" where username = ${username}`)).id,
        )
      ).token,
    async kill(index) {
      await nodes[index].stop('SIGKILL');
      nodes[index] = await start(index);
    },
    /** Starts both processes afresh, with their files in DATA_DIR. */
    async restartWithoutBucket() {
      bucket.stop();
      env.S3_URL = '';
      await Promise.all([0, 1].map((index) => installation.kill(index)));
    },
  };
}

export function fileOf(name, content) {
  const form = new FormData();
  form.append('file', new Blob([content]), name);
  return form;
}
