import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import pg from 'pg';
import { createPglite, embed } from '../../api/core/database/embedded.ts';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** When set, tests run on this PostgreSQL server instead of PGlite. */
export const SERVER_URL = process.env.TEST_DATABASE_URL;

/** A database of its own, empty or copied from a template. Closing its engine removes it. */
export async function createDatabase(template?: string, embedded = !SERVER_URL) {
  if (embedded) {
    const loadDataDir = template ? new Blob([readFileSync(template)]) : undefined;
    const pglite = await createPglite({ loadDataDir });
    return { pglite, engine: embed(pglite) };
  }
  const name = `test_${randomUUID().replaceAll('-', '')}`;
  await onServer(`create database ${name} ${template ? `template ${template}` : ''}`);
  const url = Object.assign(new URL(SERVER_URL), { pathname: name }).href;
  const close = () => dropDatabase(name);
  return {
    name,
    url,
    engine: { kind: 'server', config: { connectionString: url, max: 10 }, close },
  };
}

/** The DATABASE_URL of a product launched by this test: a new database, or else the embedded one. */
export async function databaseUrlFor(onFinished) {
  if (!SERVER_URL) return '';
  const { url, engine } = await createDatabase();
  onFinished(engine.close);
  return url;
}

export const dropDatabase = (name) => onServer(`drop database ${name} with (force)`);

async function onServer(statement) {
  const client = new pg.Client(SERVER_URL);
  await client.connect();
  await client.query(statement).finally(() => client.end());
}
