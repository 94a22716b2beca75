import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { utils, write } from '@e965/xlsx';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { typeOfCells } from '../../cli/adopt/cellTypes.ts';
import { propose } from '../../cli/adopt/propose.ts';
import { openSheets } from '../../cli/adopt/sheets.ts';
import { listFiles, readText, writeText } from '../../generator/files.ts';
import { ROOT, SERVER_URL, createDatabase } from '../support/database.ts';
import { makhbar } from '../support/manual.ts';
import { queryAt, withOldLibrary } from '../support/oldLibrary.ts';
import { createWorkspace } from '../support/workspace.ts';

const { root: cwd, write: save, remove } = createWorkspace([]);
afterAll(remove);

test.each([
  ['Tél.', ['550123456', '661123456'], 'string', undefined],
  ['Contact', ['0550 12 34 56', '0661123456'], 'string', undefined],
  ['Contact', ['21 34 56 78'], 'string', undefined],
  ['Wilaya', ['09', '16'], 'string', undefined],
  ['Source', ['19300156903', '12'], 'string', undefined],
  ['Effectif', ['1 200', '15'], 'integer', ['1200', '15']],
  ['Total docs', [3, 4], 'integer', ['3', '4']],
  ['Note', ['13,775', '2,5'], 'number', ['13.775', '2.5']],
  ['Montant', ['1 200,50', 3], 'money', ['1200.50', '3']],
  ['Actif', ['Oui', 'لا'], 'boolean', ['true', 'false']],
  [
    'Né le',
    ['03/04/1980', '1975-12-31', '25.12.1990'],
    'date',
    ['1980-04-03', '1975-12-31', '1990-12-25'],
  ],
  ['Né le', ['1980-04-23', '31/12/1975'], 'date', ['1980-04-23', '1975-12-31']],
  ['Reçu', ['2024-01-02 08:30:15'], 'date-time', ['2024-01-02 08:30:15']],
  ['Contact', ['a@example.org'], 'email', undefined],
  ['Avis', ['Une ligne\net une autre'], 'long-text', undefined],
])('a column "%s" of %j is %s', (heading, cells, kind, values) => {
  const typing = typeOfCells(heading, cells);
  expect(typing.schema.format ?? typing.schema.type).toBe(kind);
  expect(typing.values && [...typing.values.values()]).toEqual(values);
});

test.each([
  [['1.234', '5.678'], /1234/],
  [['03/04/2020', '12/25/2020'], /month/],
  [['12', '14', 'absent'], /absent/],
  [['a@example.org', 'b@example.org', 'n/a'], /"n\/a" is no e-mail/],
  [['mW', ...Array(6).fill(['MW', 'kW']).flat()], /"mW" and "MW"/],
])('%j stays text, and the reason is given', (cells, reason) => {
  expect(typeOfCells('Valeur', cells)).toEqual({
    schema: { type: 'string' },
    doubt: expect.stringMatching(reason),
  });
});

function saveWorkbook(path, sheets) {
  const book = utils.book_new();
  for (const [name, rows] of Object.entries(sheets))
    utils.book_append_sheet(book, utils.aoa_to_sheet(rows), name);
  writeFileSync(join(cwd, path), write(book, { type: 'buffer', bookType: 'xlsx' }));
  return join(cwd, path);
}

const CLUB = {
  Sections: [
    ['Code', 'Nom'],
    ['01', 'Échecs'],
    ['02', 'Judo'],
  ],
  Vide: [],
  Membres: [
    ['Liste des membres'],
    [],
    ['Nom', 'Prénom', 'Section', 'Niveau', 'Cotisation (montant)', 'الملاحظة'],
    ...Array.from({ length: 12 }, (_, at) => [
      `Nom ${at}`,
      'Lina',
      `0${1 + (at % 2)}`,
      at < 6 ? 'Débutant' : 'Confirmé',
      100.25,
      '=1+1',
    ]),
    ['Total', '', '', '', 1203],
  ],
};

test('a column that nearly leads to another sheet stays as it is, and a file needs headings', async () => {
  const towns = ['Oran', 'Sétif', 'Batna', 'Adrar', 'Jijel', 'Tolga'];
  save('towns.csv', ['name', ...towns].join('\n'));
  save(
    'shops.csv',
    ['sign;town', ...[...towns, 'Orann'].map((town) => `Shop;${town}`)].join('\r\n'),
  );
  const source = await openSheets(['towns.csv', 'shops.csv'].map((path) => join(cwd, path)));
  expect(source.notes).toEqual([expect.stringContaining('towns has no "Orann"')]);
  expect(propose(source, () => false)[1].schema.properties.town).toEqual({ type: 'string' });
  save('bare.csv', '1,2\n3,4');
  await expect(openSheets([join(cwd, 'bare.csv')])).rejects.toThrow('Add a row of headings');
});

test('a sheet as people keep it gives its records alone, with its choices and references', async () => {
  const rows = Array.from({ length: 12 }, (_, at) => [
    `Holder ${at}`,
    at === 0 ? 'east field' : ['East Field', 'Orchard', 'Mill'][at % 3],
    at === 1 ? 'active' : ['Active', 'Left'][at % 2],
    40,
  ]);
  const path = saveWorkbook('plots.xlsx', {
    Sites: [['Name'], ['East Field'], ['Orchard'], ['Mill']],
    Holders: [
      ['Name', 'Site', 'State', 'Rent'],
      ...rows,
      ['TOTAL', '', '', 480],
      [],
      ['Updated in March'],
    ],
    Tools: [['Name', 'Make', 'Count'], ['Spade', 'A', 2], ['Rake'], [], ['Counted in May']],
  });
  const { tables, notes } = await openSheets([path]);
  const [, holders, tools] = tables;
  expect([holders.count, tools.count]).toEqual([12, 3]);
  expect(holders.links).toEqual([{ columns: ['Site'], table: 'Sites', targets: ['Name'] }]);
  expect(holders.columns[2].schema).toEqual({ enum: ['Active', 'Left'] });
  expect([...holders.batches()][0].slice(0, 2)).toEqual([
    ['Holder 0', 'East Field', 'Active', '40'],
    ['Holder 1', 'Orchard', 'Active', '40'],
  ]);
  expect(notes.join('\n')).toMatch(
    /row 14 is a total[^]*row 16.*left out[^]*"active" and "Active"[^]*"Counted in May", is copied/,
  );
});

test('a record named Total, and those that have only a name, are kept', async () => {
  save('firms.csv', 'Name,Phone,Town\nEni,0551,Rome\nTotal,0552,Paris\n\nVivo,,\nWintershall,,');
  expect((await openSheets([join(cwd, 'firms.csv')])).tables[0].count).toBe(4);
});

describe.runIf(SERVER_URL)('in a blank workspace', () => {
  let target;
  const adopt = (...args) =>
    makhbar(['adopt', ...args], { cwd, env: { DATABASE_URL: target.url } });
  const rows = (text) => queryAt(target.url, text);
  const state = async () => [
    ['schemas', 'migrations', 'model', 'api', 'admin']
      .flatMap((folder) => listFiles(cwd, folder))
      .map((path) => [path, readText(cwd, path)]),
    await rows(`select tablename from pg_tables where schemaname = 'public' order by 1`),
  ];
  beforeAll(async () => {
    target = await createDatabase();
    save(
      'makhbar.config.ts',
      `import { defineConfig } from 'makhbar';\nexport default defineConfig({ name: 'Old', languages: ['en'], timeZone: 'Africa/Tunis', currency: 'EUR' });`,
    );
    mkdirSync(join(cwd, 'node_modules'));
    symlinkSync(ROOT, join(cwd, 'node_modules/makhbar'), 'junction');
  });
  afterAll(() => target.engine.close());

  test('a dry run, and a copy that fails, change nothing', async () => {
    const before = await state();
    // The source tells these two apart, and a workspace's search does not.
    const clash = `insert into countries values ('A1', 'Cœur'), ('A2', 'Coeur')`;
    await withOldLibrary(async (url) => {
      const { stdout } = await adopt(url, '--dry-run');
      for (const note of [
        'Left out: the view totals',
        'writers.portrait: binary data is left out',
        'volumes_pages_check is left out',
        'volumes.loan: its interval values are kept as text',
        'pen_name differ only by case or accents',
        'the name "user" is taken, so it becomes "user_record"',
        'volumes.version: the name is taken, so it becomes "original_version"',
        'shelves.note: some values are blank',
      ])
        expect(stdout).toContain(note);
      expect(await adopt(url)).toMatchObject({
        code: 1,
        stderr: expect.stringMatching(/as they were.*could not be copied.*coeur/s),
      });
    }, clash);
    expect(await state()).toEqual(before);
  });

  test('every value of a database arrives, with its references, and only once', async () => {
    await withOldLibrary(async (url) => {
      expect(await adopt(url)).toMatchObject({ code: 0, stderr: '' });
      expect((await adopt(url)).stderr).toContain('was adopted before');
    });
    const [{ volume }] =
      await rows(`select to_jsonb(v) || jsonb_build_object('room', s.room, 'number', s.number,
          'bought', (v.bought at time zone 'Africa/Tunis')::text, 'year', extract(year from v.created_at),
          'topics', (select array_agg(label order by label) from volume__topic_ids join topic on topic.id = target_id where owner_id = v.id)) as volume
        from volume v join shelf s on s.id = v.shelf_id where v.id = 3`);
    expect(volume).toMatchObject({
      title: 'L’Étranger',
      writer_id: 7,
      price: 12.3,
      weight: 0.125,
      barcode: 9782070360024,
      checksum: '123456789012345678901234567890',
      cover: 'cloth',
      state: "l'étude",
      tags: ['novel', 'a, b'],
      extra: { a: [1] },
      room: 'B',
      number: 1,
      original_version: 'second',
      bought: '1942-05-19 10:30:15',
      loan: '3 days',
      summary: 'One\ntwo?',
      year: 2001,
      topics: ['Absurd', 'Sun'],
    });
    expect(
      await rows(`select w.id, code, mentor_id, best_volume_id, story from writer w
        left join country on country.id = country_id left join biography on writer_id = w.id order by 1`),
    ).toEqual([
      { id: 7, code: 'FR', mentor_id: 40, best_volume_id: 3, story: null },
      { id: 40, code: null, mentor_id: null, best_volume_id: null, story: 'Taught in Algiers' },
    ]);
    const path = listFiles(cwd, 'schemas', '/volume.schema.json')[0];
    expect(JSON.parse(readText(cwd, path))).toMatchObject({
      required: ['title', 'writer_id', 'shelf_id'],
      properties: {
        title: { maxLength: 120 },
        price: { format: 'money', default: '9.5' },
        weight: { type: 'number', 'x-help': 'In kilograms' },
        cover: { enum: ['paper', 'cloth'], default: 'paper' },
        state: { enum: ['lent', "l'étude"] },
      },
    });
  });

  test('a workbook’s sheets become linked entities', async () => {
    const { code, stdout } = await adopt(saveWorkbook('Club 2024.xlsx', CLUB));
    expect(code).toBe(0);
    expect(stdout).toMatch(/niveau +one of Confirmé \| Débutant/);
    expect(stdout).toContain('Vide: it is empty');
    expect(
      await rows(`select s.code, count(*), sum(cotisation_montant), min(column_6) as remark
        from membre join section s on s.id = section_id group by 1 order by 1`),
    ).toEqual(
      ['01', '02'].map((one) => ({ code: one, count: '6', sum: '601.50', remark: '=1+1' })),
    );
  });

  test('files with no Latin name are told apart, and one that was renamed is still known', async () => {
    const schema = { title: 'لاعبون', properties: { name: { type: 'string' } } };
    for (const [name, title] of [
      ['sheet_1', 'حكام'],
      ['player', 'لاعبون'],
    ])
      writeText(
        cwd,
        `schemas/entities/adopted/${name}.schema.json`,
        JSON.stringify({ ...schema, title }),
      );
    function tried(name) {
      save(`${name}.csv`, 'الاسم\nأمل\n');
      return adopt(`${name}.csv`, '--dry-run');
    }
    expect((await tried('مدربون')).stdout).toContain('sheet_1_record: 1 row(s)');
    expect((await tried('لاعبون')).stderr).toContain('player.schema.json exists');
  });
});
