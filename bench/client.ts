import { setTimeout } from 'node:timers/promises';
import type { ImportReport } from 'makhbar/api';
import type { Values } from 'makhbar/model';
import { DEMO_PASSWORD } from '../api/platform/demo/password.ts';
import type { Server } from './servers.ts';

export interface Call {
  path: string;
  body?: Values;
}

export interface Client {
  url: string;
  headers: Record<string, string>;
}

const POLL_MS = 250;

export async function signIn({ url }: Server, username: string): Promise<Client> {
  const visitor = { url, headers: {} };
  const { body } = await send<{ token: string }>(visitor, {
    path: '/api/v1/auth/login',
    body: { username, password: DEMO_PASSWORD },
  });
  return { url, headers: { authorization: `Bearer ${body.token}` } };
}

export async function send<Body = Values>(
  client: Client,
  { path, body }: Call,
): Promise<{ body: Body; total: number }> {
  const init = body && {
    method: 'POST',
    body: JSON.stringify(body),
    headers: { ...client.headers, 'content-type': 'application/json' },
  };
  const reply = await request(client, path, init);
  return { body: (await reply.json()) as Body, total: Number(reply.headers.get('x-total-count')) };
}

/** Reads a reply without parsing it, which would delay the benchmark's other requests. */
export async function download(client: Client, path: string): Promise<ArrayBuffer> {
  return (await request(client, path)).arrayBuffer();
}

export function upload(client: Client, path: string, file: Buffer | string): Promise<Response> {
  const body = new FormData();
  body.append('file', new Blob([new Uint8Array(Buffer.from(file))]), 'file');
  return request(client, path, { method: 'POST', body });
}

/** Follows the import to its end, if it became a job. */
export async function importFile(
  client: Client,
  path: string,
  file: Buffer | string,
): Promise<ImportReport> {
  const reply = await upload(client, path, file);
  if (reply.status !== 202) return (await reply.json()) as ImportReport;
  const { id } = (await reply.json()) as { id: number };
  for (;;) {
    await setTimeout(POLL_MS);
    const { body: job } = await send<{ report?: ImportReport; message?: string }>(client, {
      path: `/api/v1/imports/${id}`,
    });
    if (job.message) throw new Error(job.message);
    if (job.report) return job.report;
  }
}

async function request(
  { url, headers }: Client,
  path: string,
  init?: RequestInit,
): Promise<Response> {
  const reply = await fetch(url + path, { headers, ...init });
  if (!reply.ok) throw new Error(`${path} answered ${reply.status}: ${await reply.text()}`);
  return reply;
}

export function percentile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1] ?? NaN;
}
