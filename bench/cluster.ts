import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { type AddressInfo, createServer } from 'node:net';
import { promisify } from 'node:util';
import pg from 'pg';

export interface Cluster {
  urlOf(database: string): string;
  /** As after a crash: connections are cut, and the log is replayed. */
  restart(whileDown?: () => Promise<void>): Promise<unknown>;
  stop(): Promise<void>;
}

const DEBIAN_VERSIONS = '/usr/lib/postgresql';
const SETTINGS = [
  'shared_buffers=1GB',
  'max_wal_size=4GB',
  'random_page_cost=1.1',
  'shared_preload_libraries=pg_stat_statements',
];

/** A PostgreSQL server of the benchmark's own, on loopback, with durability left on. */
export async function startCluster(): Promise<Cluster> {
  const bin =
    process.env.POSTGRES_BIN ??
    `${DEBIAN_VERSIONS}/${Math.max(...readdirSync(DEBIAN_VERSIONS).map(Number))}/bin`;
  const folder = (await asOwner('mktemp', '-d', '/tmp/makhbar-bench.XXXXXX')).trim();
  const port = await freePort();
  const options = [`-h 127.0.0.1 -p ${port} -k ${folder}`, ...SETTINGS].join(' -c ');
  await asOwner(
    `${bin}/initdb`,
    '-A',
    'trust',
    '-U',
    'postgres',
    '-E',
    'UTF8',
    '--locale=C.UTF-8',
    `${folder}/data`,
  );
  const control = (...command: string[]): Promise<string> =>
    asOwner(`${bin}/pg_ctl`, ...command, '-w', '-D', `${folder}/data`);
  const start = (): Promise<string> => control('start', '-l', `${folder}/log`, '-o', options);
  await start();
  return {
    urlOf: (database) => `postgres://postgres@127.0.0.1:${port}/${database}`,
    async restart(whileDown) {
      await control('stop', '-m', 'immediate');
      try {
        await whileDown?.();
      } finally {
        await start();
      }
    },
    async stop() {
      await control('stop', '-m', 'immediate');
      await rm(folder, { recursive: true });
    },
  };
}

export async function query<Row>(url: string, text: string): Promise<Row[]> {
  const client = new pg.Client(url);
  await client.connect();
  return (await client.query(text).finally(() => client.end())).rows;
}

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  server.close();
  return port;
}

/** PostgreSQL refuses to run as root. */
async function asOwner(...command: string[]): Promise<string> {
  const [program = '', ...rest] =
    process.getuid?.() === 0 ? ['runuser', '-u', 'postgres', '--', ...command] : command;
  return (await promisify(execFile)(program, rest, { cwd: '/' })).stdout;
}
