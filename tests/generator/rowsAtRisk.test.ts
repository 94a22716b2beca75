// Changes of schema on a filled database: the rows are checked and named, and the data is kept.
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { migrate } from 'makhbar/api';
import { describe, expect, test } from 'vitest';
import { rehearse } from '../../cli/database/dryRun.ts';
import { readText } from '../../generator/files.ts';
import { generate } from '../../generator/generate.ts';
import { ROOT } from '../support/database.ts';
import { entitySchema, enumSchema } from '../support/workspace.ts';
import { migrationBench } from './support.ts';

const { engine, query, fresh, structure } = await migrationBench();
const text = { type: 'string' };
const integer = { type: 'integer' };
const date = { type: 'string', format: 'date' };
const to = (entity, rest = {}) => ({ type: 'integer', 'x-references': { entity }, ...rest });
const list = (properties) => ({ type: 'array', items: { type: 'object', properties } });
const book = (properties, rest = {}) => [entitySchema('book', properties, rest)];
const column = async (name) =>
  (await query(`select ${name} as value from book order by id`)).map(({ value }) => value);

async function filled(schemas, rows) {
  const workspace = await fresh();
  await workspace.apply(schemas);
  await query(rows);
  return workspace;
}

async function dryRun(root) {
  const lines = [];
  await rehearse(root, engine, (line) => lines.push(line)).catch(({ message }) =>
    lines.push(message),
  );
  return lines.join('\n');
}

describe('a change within a JSON column', () => {
  const file = { type: 'object', format: 'file' };
  const scan = { id: 'a', name: 'scan.pdf', type: 'application/pdf', size: 1 };
  const many = (items) => ({ type: 'array', items });

  test('one file becomes a list of one, and the reverse', async () => {
    const rows = `insert into book (cover) values ('${JSON.stringify(scan)}'), (null)`;
    const { apply } = await filled(book({ cover: file }), rows);
    await apply(book({ cover: many(file) }));
    expect(await column('cover')).toEqual([[scan], []]);
    await apply(book({ cover: file }));
    expect(await column('cover')).toEqual([scan, null]);
  });

  test.each([
    [many(file), file, [scan, scan]],
    [{ type: 'object', format: 'json' }, many(text), { k: 1 }],
    [many(text), many(integer), ['12', 'x']],
    [many({ enum: ['a', 'b'] }), many({ enum: ['a'] }), ['b']],
    [{ properties: { floor: text } }, { properties: { floor: integer } }, { floor: 'top' }],
  ])('a value that does not fit stops the migration, case %#', async (before, after, value) => {
    const rows = `insert into book (extra) values (default), ('${JSON.stringify(value)}')`;
    const { apply } = await filled(book({ extra: before }), rows);
    await expect(apply(book({ extra: after }))).rejects.toThrow('new shape. Lost in 1 row: book 2');
    expect((await column('extra'))[1]).toEqual(value);
  });
});

describe('a rule that existing rows break', () => {
  const fields = { title: text, isbn: text };
  const books = () =>
    filled(
      book(fields),
      `insert into book (title, isbn) values ('Nedjma', '1'), ('Été ?', null), ('ete ?', null), (null, '4'), (null, '5')`,
    );

  test('every broken rule is named at once, with its rows, and nothing changes', async () => {
    const { apply } = await books();
    const original = await structure();
    const strict = book(
      { ...fields, title: { ...text, 'x-unique': true } },
      { required: ['isbn'] },
    );
    const { message } = await apply(strict, ['book.isbn']).catch((error) => error);
    expect(message).toContain('book.isbn is required. Broken by 2 rows: book 2, book 3.');
    expect(message).toContain(
      'book.title must be unique. Broken by 2 rows: book 3 ("ete ?"), book 2 ("Été ?").',
    );
    expect(message).toMatch(/x-backfill[^]*generate --redo 0002_book_/);
    expect(await structure()).toEqual(original);

    await query(`update book set isbn = id, title = id`);
    await apply(strict);
    await expect(query(`update book set title = 'a'`)).rejects.toThrow('unique');
  });

  test('the advice works before and after the migration is written', async () => {
    const { apply, root, setSchemas, write, migrations } = await books();
    const unique = book({ ...fields, title: { ...text, 'x-unique': true } });
    setSchemas(...unique);
    const early = await dryRun(root);
    expect(early).toMatch(/Before you generate[^]*on screen[^]*data migration/);
    expect(early).not.toContain('--redo');

    await expect(apply(unique)).rejects.toThrow(
      /cannot start[^]*data migration.*--redo[^]*take the change out.*--redo/,
    );
    await apply(book(fields), [], migrations().slice(-1));
    expect(migrations()).toHaveLength(2);

    await expect(apply(unique)).rejects.toThrow('must be unique');
    const stopped = migrations().slice(-1);
    write(
      'migrations/0003_titles.ts',
      `export const up = (knex) => knex.raw('update book set title = id');`,
    );
    await apply(unique, [], stopped);
    expect(await column('title')).toEqual(['1', '2', '3', '4', '5']);
  });

  test('an x-backfill that comes late reaches the migration that needs it', async () => {
    const { apply, root, setSchemas } = await books();
    const required = { required: ['isbn'] };
    await expect(apply(book(fields, required), ['book.isbn'])).rejects.toThrow('is required');
    setSchemas(...book({ ...fields, isbn: { ...text, 'x-backfill': "$& l'?" } }, required));
    await generate(root);
    // From a copy, since this process has already imported the file as it was.
    cpSync(join(root, 'migrations'), join(root, 'copy'), { recursive: true });
    await migrate(engine, join(root, 'copy'));
    expect(await column('isbn')).toEqual(['1', "$& l'?", "$& l'?", '4', '5']);
    expect(await generate(root, { check: true })).toEqual([]);
  });

  test('a required pair takes its backfill', async () => {
    const { apply } = await books();
    const blurb = { ...text, 'x-bilingual': true, 'x-backfill': 'À écrire' };
    await apply(book({ ...fields, blurb }, { required: ['blurb'] }));
    expect(new Set(await column('blurb_fr'))).toEqual(new Set(['À écrire']));
  });

  const loans = { copy: integer, from: date, until: date, notes: list({ mark: integer }) };
  test.each([
    ['a bound', { copy: { ...integer, minimum: 2 } }, {}, '2 rows: book 1 ("1"), book 2 ("1").'],
    [
      'a bound in a list',
      { notes: list({ mark: { ...integer, maximum: 5 } }) },
      {},
      'book 3 ("9").',
    ],
    ['an order', {}, { 'x-rules': [{ before: ['from', 'until'] }] }, '1 row: book 3 ('],
    ['a new field of two', { a: text, b: text }, { 'x-rules': [{ anyOf: ['a', 'b'] }] }, '3 rows'],
    [
      'a partial key',
      {},
      { 'x-unique': [{ fields: ['copy'], where: "{row}.until > '2000-01-01'" }] },
      'must be unique. Broken by 2 rows',
    ],
    [
      'periods',
      {},
      { 'x-rules': [{ noOverlap: ['from', 'until'], per: ['copy'] }] },
      'must not overlap. Broken by 2 rows',
    ],
    [
      'a backfilled reference',
      { sequel_id: to('book', { 'x-backfill': 99 }) },
      { required: ['sequel_id'] },
      'must be the id of a row of "book". Broken by 3 rows',
    ],
  ])('%s names its rows', async (_, changed, rest, named) => {
    const { apply } = await filled(
      book({ title: text, ...loans }),
      `insert into book (copy, "from", until) values (1, '2020-01-01', '2020-03-01'), (1, '2020-02-01', '2020-04-01'), (2, '2020-02-01', '2020-02-01');
       insert into book__notes values (1, 0, 3), (3, 0, 9)`,
    );
    await expect(apply(book({ title: text, ...loans, ...changed }, rest))).rejects.toThrow(named);
  });

  test('a long list of rows is counted, and cut', async () => {
    const { apply } = await filled(book(fields), `insert into book select generate_series(1, 500)`);
    await expect(apply(book(fields, { required: ['isbn'] }), ['book.isbn'])).rejects.toThrow(
      /Broken by 500 rows: book 1, .* book 20 and 480 more\./,
    );
  });
});

describe('a change of type', () => {
  const codes = () =>
    filled(
      book({ title: text, code: text }),
      `insert into book (code) values ('12'), ('A-77'), ('none'), (null)`,
    );
  const withCode = (code) => book({ title: text, code });
  const digits = String.raw`substring({value} from '-?(\d+)')`;

  test('a dry run shows the SQL and counts the loss before it is accepted, and changes nothing', async () => {
    const { apply, root, migrations } = await codes();
    const original = await structure();
    await expect(apply(withCode(integer))).rejects.toThrow(/x-convert.*migrate --dry-run/);
    const preview = await dryRun(root);
    expect(preview).toMatch(/^-- 0002_book_\w+, which `generate` has not written yet$/m);
    expect(preview).toContain('alter table "book" alter column "code" type integer');
    expect(preview).toContain('Lost in 2 rows: book 2 ("A-77"), book 3 ("none").');
    expect(preview).not.toMatch(/knex_migrations|count\(/);

    await generate(root, { allowLoss: ['book.code'] });
    expect(await dryRun(root)).toMatch(/^-- 0002_book_\w+$[^]*Lost in 2 rows/m);
    expect([await structure(), await column('code')]).toEqual([
      original,
      ['12', 'A-77', 'none', null],
    ]);

    const losses = [];
    await migrate(engine, join(root, 'migrations'), { onLoss: ({ count }) => losses.push(count) });
    expect([losses, migrations().length]).toEqual([[2], 3]);
    expect(await dryRun(root)).toBe('-- No migration is pending.');
  });

  test('x-convert keeps the values, and what it cannot convert stops the migration', async () => {
    const { apply, migrations } = await codes();
    await expect(apply(withCode({ ...integer, 'x-convert': digits }))).rejects.toThrow(
      'book.code loses what its x-convert cannot convert. Lost in 1 row: book 3 ("none").',
    );
    const mended = { ...integer, 'x-convert': `coalesce(${digits}, '0')` };
    await expect(apply(withCode(mended))).rejects.toThrow(/convert nothing.*--redo/);
    await apply(withCode(mended), [], migrations().slice(-1));
    expect(await column('code')).toEqual([12, 77, 0, 0]);
  });

  test('a dry run shows the doubtful conversions first, and the manual’s example guesses nothing', async () => {
    const { root, setSchemas } = await filled(
      book({ title: text, code: text }),
      `insert into book (code) select n || unit from generate_series(1, 20) n, unnest(array['', ' km']) unit;
       insert into book (code) values ('12,500 km'), ('12,5 km'), (null)`,
    );
    const samples = (preview) => preview.match(/(?<=^-- {3}book\.code: ).*/gm);
    setSchemas(...withCode({ ...integer, 'x-convert': digits }));
    const careless = samples(await dryRun(root));
    expect(careless).toHaveLength(8);
    expect(careless.slice(0, 3)).toEqual(
      expect.arrayContaining(['"12,500 km" → "12"', '"1 km" → "1"']),
    );

    const [, example] = /```json\n(.*?)```/s.exec(readText(ROOT, 'docs/migrations.md'));
    setSchemas(...withCode(JSON.parse(example)));
    const preview = await dryRun(root);
    expect(samples(preview)).toContain('"12,500 km" → "12500"');
    expect(preview).toContain('Lost in 1 row: book 42 ("12,5 km").');
    expect(preview).not.toContain('--redo');
  });

  test('a text that becomes a date gives its day first, and a dry run shows it', async () => {
    const rows = `insert into book (code) values ('03/04/2021'), ('2021-03-04'), ('12/25/2021')`;
    const { root, setSchemas, apply } = await filled(book({ title: text, code: text }), rows);
    setSchemas(...book({ title: text, code: date }));
    const preview = await dryRun(root);
    expect(preview).toContain('"03/04/2021" → "2021-04-03"');
    expect(preview).toContain('Lost in 1 row: book 3 ("12/25/2021").');
    await apply(book({ title: text, code: date }), ['book.code']);
    expect(await column('code::text')).toEqual(['2021-04-03', '2021-03-04', null]);
  });

  test('a misspelt x-renamed-from is named', async () => {
    const { apply } = await codes();
    await expect(
      apply(book({ title: text, mark: { ...text, 'x-renamed-from': 'cod' } })),
    ).rejects.toThrow('renamed from "cod", which never existed. If you meant "code"');
  });

  test('an x-convert serves once, and may then stay or go', async () => {
    const { apply, root } = await codes();
    const convert = { 'x-convert': `${digits}::integer * 10` };
    await apply(withCode({ ...integer, ...convert }), ['book.code']);
    await apply(withCode({ type: 'number', ...convert }));
    await apply(withCode({ type: 'number' }));
    await apply(withCode({ type: 'number', minimum: 0 }));
    expect(await column('code')).toEqual([120, 770, null, null]);
    expect(await generate(root, { check: true })).toEqual([]);
  });

  test('text becomes a reference or a choice', async () => {
    const shelf = entitySchema('shelf', { name: text });
    const { apply } = await filled(
      [shelf, ...book({ title: text, place: text, colour: text })],
      `insert into shelf (name) values ('Bas'), ('Haut'); insert into book (place, colour) values ('Haut', 'red')`,
    );
    const shelf_id = to('shelf', {
      'x-renamed-from': 'place',
      'x-convert': 'select id from shelf where name = {value}',
    });
    const colour = {
      $ref: '../../enums/colour.schema.json',
      'x-convert': "case {value} when 'red' then 2 end",
    };
    await apply([shelf, enumSchema('colour', [1, 2]), ...book({ title: text, shelf_id, colour })]);
    expect(await query('select shelf_id, colour from book')).toEqual([{ shelf_id: 2, colour: 2 }]);
  });

  test('a dry run counts rounded amounts, cut texts and removed fields', async () => {
    const { root, setSchemas } = await filled(
      book({ title: text, price: { type: 'number' }, isbn: text }),
      `insert into book (title, price, isbn) values ('Nedjma', 1.5, null), ('Z', 1.234, 'secret')`,
    );
    setSchemas(...book({ title: { ...text, maxLength: 3 }, price: { ...text, format: 'money' } }));
    expect((await dryRun(root)).match(/(?<=^-- At risk: ).*/gm)).toEqual([
      'book.isbn is removed. Lost in 1 row: book 2.',
      'book.title loses the text past 3 characters. Lost in 1 row: book 1 ("Nedjma").',
      'book.price loses what is not a valid numeric(17, 2). Lost in 1 row: book 2 ("1.234").',
    ]);
  });
});

describe('a change of shape', () => {
  const pair = { ...text, 'x-bilingual': true };
  const titles = `insert into book (title) values ('Nedjma'), ('« نجمة » 2'), ('Sur ابن خلدون'), ('1984')`;

  /** Its structure is that of a new database. */
  async function expectLikeNew(schemas) {
    const evolved = await structure();
    await (await fresh()).apply(schemas);
    expect(evolved).toEqual(await structure());
  }

  test.each([
    ['title', pair],
    ['heading', { ...pair, 'x-renamed-from': 'title' }],
  ])('a field becomes the pair %s, each text in the half of its script', async (name, schema) => {
    const { apply } = await filled(book({ title: text }, { required: ['title'] }), titles);
    const bilingual = book({ [name]: schema }, { required: [name] });
    await apply(bilingual);
    expect(await column(`${name}_fr`)).toEqual(['Nedjma', null, 'Sur ابن خلدون', '1984']);
    expect(await column(`${name}_ar`)).toEqual([null, '« نجمة » 2', null, null]);
    await expectLikeNew(bilingual);
  });

  test('on a site without Arabic, every text stays in the half that is shown', async () => {
    const { apply, write } = await filled(book({ title: text }), titles);
    write('makhbar.config.ts', `export default { languages: ['fr'] };`);
    await apply(book({ title: pair }));
    expect(await column('title_ar')).toEqual([null, null, null, null]);
  });

  test('a pair becomes one field, and loses only second halves', async () => {
    const { apply, root } = await filled(
      book({ title: pair }),
      `insert into book (title_fr, title_ar) values ('Nedjma', 'نجمة'), (null, 'اللاز')`,
    );
    await expect(apply(book({ title: text }))).rejects.toThrow('--allow-loss book.title_ar');
    expect(await dryRun(root)).toContain('book.title_ar is removed. Lost in 1 row: book 1.');
    await apply(book({ title: text }), ['book.title_ar']);
    expect(await column('title')).toEqual(['Nedjma', 'اللاز']);
  });

  const edition = (properties, rest = {}) => [
    ...book({ title: text }),
    entitySchema('edition', properties, { 'x-renamed-from': 'book.editions', ...rest }),
  ];
  const withEditions = () =>
    filled(
      book({ title: text, editions: list({ year: integer, by: text }) }),
      `${titles}; insert into book__editions values (2, 0, 1990, 'ENAG'), (1, 1, 1996, 'Points'), (1, 0, 1956, 'Seuil')`,
    );

  test('a child list becomes an entity, with its rows in their order', async () => {
    const { apply } = await withEditions();
    const fields = {
      publisher: { ...text, 'x-renamed-from': 'by' },
      year: integer,
      book_id: to('book'),
    };
    await expect(apply(edition(fields, { 'x-renamed-from': undefined }))).rejects.toThrow(
      '"x-renamed-from": "book.editions"',
    );
    const schemas = edition(fields, { required: ['book_id'] });
    await apply(schemas);
    await query(`insert into edition (book_id, year) values (3, 2000)`);
    expect(await query('select id, book_id, year, publisher from edition order by id')).toEqual([
      { id: 1, book_id: 1, year: 1956, publisher: 'Seuil' },
      { id: 2, book_id: 1, year: 1996, publisher: 'Points' },
      { id: 3, book_id: 2, year: 1990, publisher: 'ENAG' },
      { id: 4, book_id: 3, year: 2000, publisher: null },
    ]);
    await expectLikeNew(schemas);
  });

  test('it is told which of two references holds the owner', async () => {
    const { apply } = await withEditions();
    const fields = { by: text, year: integer, book_id: to('book'), source_id: to('book') };
    await expect(apply(edition(fields))).rejects.toThrow('"x-renamed-from": "owner_id"');
    await apply(edition({ ...fields, book_id: to('book', { 'x-renamed-from': 'owner_id' }) }));
    expect(await query('select book_id, source_id from edition where id = 3')).toEqual([
      { book_id: 2, source_id: null },
    ]);
  });

  test('a many-to-many field becomes an entity', async () => {
    const shelf = entitySchema('shelf', { name: text });
    const { apply } = await filled(
      [shelf, ...book({ title: text, editions: { ...to('shelf'), type: 'array' } })],
      `${titles}; insert into shelf (name) values ('Bas'); insert into book__editions values (2, 0, 1)`,
    );
    await apply([shelf, ...edition({ note: text, book_id: to('book'), shelf_id: to('shelf') })]);
    expect(await query('select book_id, shelf_id from edition')).toEqual([
      { book_id: 2, shelf_id: 1 },
    ]);
  });
});
