import { spawn } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { AwsClient } from 'aws4fetch';
import { afterAll, expect, vi } from 'vitest';
import { freePort } from '../../bench/cluster.ts';

/** SeaweedFS on loopback: `weed` on the path, or the program that WEED names. */
export async function startBucket() {
  const folder = mkdtempSync(join(tmpdir(), 'makhbar-s3-'));
  const keys = { accessKey: 'makhbar', secretKey: 'only-for-this-test' };
  writeFileSync(
    join(folder, 's3.json'),
    JSON.stringify({
      identities: [{ name: 'makhbar', credentials: [keys], actions: ['Admin', 'Read', 'Write'] }],
    }),
  );
  const ports = {};
  for (const part of ['master', 'volume', 'filer', 's3'])
    Object.assign(ports, {
      [`${part}.port`]: await freePort(),
      [`${part}.port.grpc`]: await freePort(),
    });
  const options = {
    ...ports,
    dir: folder,
    ip: '127.0.0.1',
    'ip.bind': '127.0.0.1',
    's3.config': join(folder, 's3.json'),
    'master.volumeSizeLimitMB': 16,
    'master.telemetry': false,
    's3.port.iceberg': 0,
  };
  const weed = spawn(
    process.env.WEED ?? 'weed',
    ['server', '-s3', ...Object.entries(options).map(([name, value]) => `-${name}=${value}`)],
    { stdio: 'ignore', cwd: folder },
  );
  afterAll(() => {
    weed.kill('SIGKILL');
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  });
  const S3_URL = `http://127.0.0.1:${ports['s3.port']}/files`;
  const client = new AwsClient({
    accessKeyId: keys.accessKey,
    secretAccessKey: keys.secretKey,
    service: 's3',
    region: 'us-east-1',
    retries: 0,
  });
  const ready = vi.waitFor(
    async () => expect((await client.fetch(S3_URL, { method: 'PUT' })).status).toBe(200),
    { timeout: 120_000, interval: 500 },
  );
  const env = { S3_URL, S3_ACCESS_KEY: keys.accessKey, S3_SECRET_KEY: keys.secretKey };
  return { env, ready, stop: () => weed.kill('SIGKILL') };
}
