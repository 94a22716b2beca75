import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { type Entity, type Registry, displayOf, valueOf } from 'makhbar/api';
import { BASE_FIELDS, quoteName, recordSchema } from 'makhbar/model';
import { blueprint } from '../api/generated/index.ts';
import { achievementEntity, searcherEntity } from '../api/generated/entities/index.ts';
import { createRegistry } from '../api/core/registry.ts';
import { freePort } from './cluster.ts';

export interface Server {
  url: string;
  /** The most memory that the process has held. */
  peakMegabytes(): number;
  stop(): Promise<unknown>;
}

const START_ATTEMPTS = 600;
/** The researchers' table, and those to which it refers. */
const PEER_TABLES = [
  'searcher',
  'grade',
  'diploma',
  'speciality',
  'post',
  'domain',
  'agency',
  'wilaya',
];

export function seed(DATABASE_URL: string, DATA_DIR: string, scale: number): void {
  execFileSync(process.execPath, ['cli/makhbar.js', 'seed', '--scale', String(scale)], {
    env: { ...process.env, DATABASE_URL, DATA_DIR },
  });
}

export function startProduct(DATABASE_URL: string, DATA_DIR: string): Promise<Server> {
  return start(process.execPath, ['cli/makhbar.js', 'start'], '/api/health', {
    DATABASE_URL,
    DATA_DIR,
  });
}

export function startFloor(DATABASE_URL: string, folder: string): Promise<Server> {
  const registry = createRegistry(blueprint);
  const SHAPES = join(folder, 'shapes.json');
  writeFileSync(
    SHAPES,
    JSON.stringify({
      searcher: shapeOf(registry, searcherEntity),
      achievement: shapeOf(registry, achievementEntity),
    }),
  );
  return start(process.execPath, ['bench/floor.js'], '/health', { DATABASE_URL, SHAPES });
}

/** PEER_DIR is a folder in which @platformatic/db is installed, and PEER_NODE a Node 22. */
export async function startPeer(connectionString: string): Promise<Server | undefined> {
  const { PEER_DIR, PEER_NODE = process.execPath } = process.env;
  if (!PEER_DIR) return undefined;
  const script = `
    const { create } = await import('@platformatic/db');
    const server = { hostname: '127.0.0.1', port: Number(process.env.PORT), logger: { level: 'error' } };
    const db = { connectionString: process.env.DATABASE_URL, include: Object.fromEntries(${JSON.stringify(PEER_TABLES)}.map((table) => [table, true])), graphql: false, events: false, openapi: true };
    await (await create(process.cwd(), { server, db, watch: false })).start({ listen: true });`;
  return start(
    PEER_NODE,
    ['--input-type=module', '-e', script],
    '/searcher/1',
    { DATABASE_URL: connectionString },
    PEER_DIR,
  );
}

async function start(
  program: string,
  options: string[],
  probe: string,
  settings: object,
  cwd?: string,
): Promise<Server> {
  const PORT = String(await freePort());
  const env = { ...process.env, ...settings, PORT, NODE_ENV: 'production' };
  // In a session of its own, as a service is: Linux shares the processors between sessions first.
  const child = spawn(program, options, {
    cwd,
    env,
    detached: true,
    stdio: ['ignore', 'ignore', 'inherit'],
  });
  const exited = once(child, 'exit');
  const kill = (): void => void child.kill();
  process.on('exit', kill);
  child.once('exit', () => process.off('exit', kill));
  const url = `http://127.0.0.1:${PORT}`;
  for (let attempt = 0; !(await fetch(url + probe).catch(() => undefined))?.ok; attempt += 1) {
    if (attempt > START_ATTEMPTS || child.exitCode !== null)
      throw new Error(`${options[0]} did not start.`);
    await setTimeout(250);
  }
  return {
    url,
    peakMegabytes: () =>
      Math.round(
        Number(/VmHWM:\s+(\d+)/.exec(readFileSync(`/proc/${child.pid}/status`, 'utf8'))?.[1]) /
          1024,
      ),
    stop: () => (child.kill(), exited),
  };
}

function shapeOf(registry: Registry, entity: Entity): object {
  const names = (['fr', 'ar'] as const).map(
    (language) => `'${language}', ${displayOf(registry, entity, language)}`,
  );
  const columns = [...BASE_FIELDS, ...entity.fields].map(
    (field) => `${valueOf(entity, field)} as ${quoteName(field.name)}`,
  );
  return {
    table: entity.name,
    columns: [...columns, `json_build_object(${names.join(', ')}) as display`].join(', '),
    schema: recordSchema(entity),
  };
}
