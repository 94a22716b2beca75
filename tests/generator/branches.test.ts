// What `generate` and `start` notice when migrations, snapshot, schemas and database part ways.
import { mkdirSync, rmSync, symlinkSync } from 'node:fs';
import { basename, join } from 'node:path';
import { migrate } from 'makhbar/api';
import { afterAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { blueprint } from '../../api/generated/index.ts';
import { inspectDatabase } from '../../cli/database/inspect.ts';
import { migrationsToRedo } from '../../cli/database/redo.ts';
import { repairSnapshots } from '../../cli/database/repair.ts';
import { findStaleness } from '../../cli/database/staleness.ts';
import { verifyMigrations } from '../../cli/database/verify.ts';
import { readText } from '../../generator/files.ts';
import { generate } from '../../generator/generate.ts';
import { readWorkspace } from '../../generator/schemas.ts';
import { ROOT } from '../support/database.ts';
import { createWorkspace, entitySchema } from '../support/workspace.ts';
import { migrationBench } from './support.ts';

const { engine, query, fresh, structure } = await migrationBench();
const text = { type: 'string' };
const searched = { ...text, 'x-search': true };
const book = (properties, rest = {}) =>
  entitySchema('book', { title: searched, ...properties }, rest);
const SNAPSHOT = 'migrations/snapshot.json';

// One cache for all these workspaces, so that the empty database is created once.
const shared = createWorkspace([]);
afterAll(shared.remove);

async function library(schema = book({})) {
  const workspace = await fresh();
  const { root, migrations, write } = workspace;
  mkdirSync(join(root, 'node_modules'));
  symlinkSync(shared.root, join(root, 'node_modules/.cache'), 'junction');
  await workspace.apply([schema]);
  await query(`insert into book (title) values ('Nedjma'), ('Nedjma')`);
  return {
    ...workspace,
    migrate: () => migrate(engine, join(root, 'migrations')),
    /** As the command does it. */
    generate(next?, options = {}) {
      if (next) workspace.setSchemas(next);
      const verify = (schemas, planned) =>
        verifyMigrations(root, schemas, planned, options.discard);
      return generate(root, { ...options, verify });
    },
    /** Generates, then goes back. `merge` brings the branch's migration, and `checkout` its snapshot too. */
    async branch(next) {
      const before = readText(root, SNAPSHOT);
      workspace.setSchemas(next);
      await generate(root);
      const path = migrations().at(-1);
      const [migration, snapshot] = [path, SNAPSHOT].map((one) => readText(root, one));
      const leave = () => (rmSync(join(root, path)), write(SNAPSHOT, before));
      const merge = () => write(path, migration);
      leave();
      return { path, snapshot, leave, merge, checkout: () => (merge(), write(SNAPSHOT, snapshot)) };
    },
  };
}

describe('two branches', () => {
  test('add a field each, and the merge keeps one snapshot: both fields arrive, and are searched', async () => {
    const workspace = await library();
    const ours = await workspace.branch(book({ a: searched }));
    const theirs = await workspace.branch(book({ b: searched }));
    expect(ours.path).not.toBe(theirs.path);
    ours.checkout();
    await workspace.migrate();
    theirs.merge();

    const merged = book({ a: searched, b: searched });
    expect(await workspace.generate(merged, { check: true })).toContain(SNAPSHOT);
    await workspace.generate();
    await workspace.migrate();
    await query(`update book set a = 'Seuil', b = 'Kateb'`);
    expect((await query('select search__text from book'))[0].search__text).toBe(
      'nedjma seuil kateb',
    );
    expect(await workspace.generate(merged, { check: true })).toEqual([]);
  });

  test('a merge that keeps their migration and drops their field does not pass', async () => {
    const workspace = await library();
    const theirs = await workspace.branch(book({ b: text }));
    theirs.merge();
    await expect(workspace.generate(book({}), { check: true })).rejects.toThrow(
      '--allow-loss book.b',
    );
    workspace.write(SNAPSHOT, '<<<<<<< HEAD');
    await expect(workspace.generate()).rejects.toThrow('take either side');
  });

  test('a merge that keeps their snapshot and loses their migration is named, and repaired', async () => {
    const workspace = await library(book({ size: { type: 'integer' } }));
    const name = { ...searched, 'x-renamed-from': 'title' };
    const next = entitySchema('book', { name, b: text, size: { type: 'integer', minimum: 0 } });
    workspace.write(SNAPSHOT, (await workspace.branch(next)).snapshot);
    await expect(workspace.generate(next, { check: true })).rejects.toThrow(
      /do not lead to this snapshot[^]*book\.b is missing[^]*--repair/,
    );
    expect(await repairSnapshots(workspace.root)).toContain('book.b');
    await workspace.generate();
    await workspace.migrate();
    expect(await query('select name, b from book limit 1')).toEqual([{ name: 'Nedjma', b: null }]);
    expect(await workspace.generate(next, { check: true })).toEqual([]);
    const repaired = await structure();
    await (await fresh()).apply([next]);
    expect(repaired).toEqual(await structure());
  });

  test('a lost migration that only changed a bound is noticed', async () => {
    const workspace = await library();
    const longer = book({ title: { ...searched, maxLength: 500 } });
    workspace.write(SNAPSHOT, (await workspace.branch(longer)).snapshot);
    await expect(workspace.generate()).rejects.toThrow(
      'book/book:title:valid is defined otherwise',
    );
  });

  test('add the same field: the second migration is named, and made again without it', async () => {
    const workspace = await library();
    const branches = [
      await workspace.branch(book({ a: text, b: text })),
      await workspace.branch(book({ a: text, c: text })),
    ];
    for (const branch of branches) branch.checkout();
    const second = workspace.migrations().at(-1);
    await expect(workspace.generate(book({ a: text, b: text, c: text }))).rejects.toThrow(
      `--redo ${basename(second, '.ts')}`,
    );
    await workspace.generate(undefined, { discard: [second] });
    await workspace.migrate();
    expect(await query('select a, b, c from book')).toHaveLength(2);
  });

  test('share one database: the branch that lacks a migration says what happened', async () => {
    const workspace = await library();
    const theirs = await workspace.branch(book({ b: text }));
    theirs.checkout();
    await workspace.migrate();
    theirs.leave();
    await expect(workspace.migrate()).rejects.toThrow(
      new RegExp(
        `which this workspace lacks[^]*another branch[^]*git log --all -- ${theirs.path}[^]*DATA_DIR`,
      ),
    );
  });
});

test('a migration that failed is made again, after a data migration that corrects the rows', async () => {
  vi.stubEnv('DATABASE_URL', '');
  vi.stubEnv('DATA_DIR', join(shared.root, 'none'));
  onTestFinished(() => vi.unstubAllEnvs());
  const workspace = await library();
  const title = { ...searched, 'x-unique': true };
  await expect(workspace.apply([book({ title })])).rejects.toThrow('must be unique');
  await expect(workspace.apply([book({ title, a: text })])).rejects.toThrow('must be unique');
  const [failed, later] = workspace.migrations().slice(2);
  workspace.write(
    'migrations/0004_number_titles.ts',
    `export const up = (knex) => knex.raw("update book set title = title || id; create index mine on book (version); alter table book drop constraint \\"book:title:valid\\"");`,
  );
  expect(await migrationsToRedo(workspace.root)).toEqual([later]);
  await expect(migrationsToRedo(workspace.root, '0004_number_titles')).rejects.toThrow(
    'no generated',
  );
  const discard = await migrationsToRedo(workspace.root, basename(failed, '.ts'));
  expect(discard).toEqual([failed, later]);
  await workspace.generate(undefined, { discard });
  expect(await workspace.migrate()).toEqual([
    '0004_number_titles',
    expect.stringMatching(/^0005_book_/),
  ]);
  expect(await query('select title, a from book where id = 2')).toEqual([
    { title: 'Nedjma2', a: null },
  ]);
});

test('a migration by hand that needs the real database does not stop `generate`', async () => {
  const workspace = await library();
  const warning = vi.spyOn(console, 'error').mockImplementation(() => {});
  onTestFinished(() => warning.mockRestore());
  workspace.write(
    'migrations/0002_reader.ts',
    `export const up = (knex) => knex.raw('grant select on book to analyst');`,
  );
  await workspace.generate(book({ a: text }));
  expect(warning).toHaveBeenCalledWith(expect.stringMatching(/not checked: 0002_reader.*analyst/));
  expect(workspace.migrations()).toHaveLength(4);
});

test('SQL in a schema that names a renamed field is refused, each with its file and place', async () => {
  const date = { ...text, format: 'date' };
  const shelved = (fields, name) =>
    book(
      {
        ...fields,
        from: date,
        until: date,
        keeper_id: { type: 'integer', 'x-references': { entity: 'user' } },
        twice: { type: 'integer', 'x-computed': `{row}.${name} * 2` },
      },
      {
        'x-current': `{row}.${name} > 0 and {row}.until > {date}`,
        'x-unique': [{ fields: ['keeper_id'], where: `${name} = 1` }],
        'x-rules': [{ noOverlap: ['from', 'until'], per: ['keeper_id'], where: `${name} = 2` }],
        'x-scopes': { keeper: { path: 'keeper_id', where: `{row}.${name} < 9` } },
      },
    );
  const workspace = await library();
  workspace.write('schemas/entities/user.schema.json', entitySchema('user', { name: text }));
  await workspace.apply([shelved({ size: { type: 'integer' } }, 'size')]);
  const before = workspace.migrations();
  const renamed = { pages: { type: 'integer', 'x-renamed-from': 'size' } };
  const faultsOf = (schema) =>
    workspace.generate(schema).then(
      () => [],
      ({ faults }) => faults.map(({ file, pointer }) => `${file}#${pointer}`),
    );
  const places = [
    'properties/twice/x-computed',
    'x-current',
    'x-unique/0/where',
    'x-rules/0/where',
    'x-scopes/keeper',
  ].map((pointer) => `schemas/entities/test/book.schema.json#/${pointer}`);
  expect(await faultsOf(shelved(renamed, 'size'))).toEqual(places);
  // Here the new migration fails before the SQL can be tried.
  expect(await faultsOf(shelved(renamed, 'paegs'))).toEqual(places);
  expect(workspace.migrations()).toEqual(before);
  expect(await faultsOf(shelved(renamed, 'pages'))).toEqual([]);
});

test('a faulty x-convert is refused with its place, and the sound ones are not blamed', async () => {
  const workspace = await library(book({ floor: text, code: text, shelf: text }));
  const counted = (sql) => ({ type: 'integer', 'x-convert': sql });
  const [floor, shelf] = [counted('length({value})'), counted('length({value})')];
  const code = counted(String.raw`lenght(substring({value} from '^-?\d+'))`);
  const { message } = await workspace
    .generate(book({ floor, code, shelf }))
    .catch((error) => error);
  expect(message).toMatch(/#\/properties\/code\/x-convert\n.*function lenght/);
  expect(message).not.toMatch(/floor|shelf/);
});

describe('at start', () => {
  const db = { executeSql: async (sql) => ({ rows: await query(sql) }) };
  async function generatedFrom(root) {
    const { project } = await readWorkspace(root);
    return { entities: project.entities.map(({ model, storage }) => ({ ...model, ...storage })) };
  }

  test('an operator’s own table, column and index pass in silence', async () => {
    const { root } = await library();
    await query(
      'create table notes (a text); create index on book (version); alter table book add note text',
    );
    expect(await inspectDatabase(root, await generatedFrom(root), db)).toBeUndefined();
  });

  test('a missing column is refused, and the SQL that is offered mends it', async () => {
    const { root } = await library(book({ a: text }));
    const [code, original] = [await generatedFrom(root), await structure()];
    await query('alter table book drop column title cascade');
    const { message } = await inspectDatabase(root, code, db).catch((error) => error);
    expect(message).toMatch(/book\.title is missing[^]*generate --check/);
    await query(message.split('without its data:')[1]);
    expect(await structure()).toEqual(original);
  });

  test('a missing constraint or another type is a warning', async () => {
    const { root } = await library(book({ a: text }));
    await query(
      'alter table book drop constraint "book:a:valid", alter a type varchar(9), alter title set not null',
    );
    expect(await inspectDatabase(root, await generatedFrom(root), db)).toMatch(
      /title may not be empty[^]*book\.a is of type character varying\(9\)[^]*book:a:valid is missing/,
    );
  });

  test('code that is older than the migrations is refused', async () => {
    const { root, apply } = await library(book({ a: text }));
    const code = await generatedFrom(root);
    await apply([book({ b: { ...text, 'x-renamed-from': 'a' } })]);
    await expect(inspectDatabase(root, code, db)).rejects.toThrow(
      /code is stale[^]*book\.a\nRun `npx makhbar generate`/,
    );
  });

  test('the product as it is shipped draws no warning', async () => {
    await query('drop schema public cascade; create schema public');
    await migrate(engine, join(ROOT, 'migrations'));
    expect(await inspectDatabase(ROOT, blueprint, db)).toBeUndefined();
    expect(await findStaleness(ROOT, blueprint)).toBeUndefined();
  });
});
