import { findRecord, findRecords, sql } from 'makhbar/api';
import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import {
  establishmentEntity,
  laboratoryEntity,
  searcherEntity,
} from '../../api/generated/entities/index.ts';
import { DEMO, ok, startProduct } from '../support/product.ts';
import { openSheet, workbookOf } from '../support/sheets.ts';

const { as, app, system } = await startProduct();
const admin = as('superadmin');

const send = (resource, content, query = {}, client = admin) =>
  client.upload(`/${resource}/import?${new URLSearchParams(query)}`, 'file.csv', content);
const load = (...given) => ok(send(...given));
const errorsOf = async (resource, content, client?) =>
  (await load(resource, content, { dry_run: true }, client)).errors;
const searcher = (filter) => findRecord(system, searcherEntity, filter);
const many = (count, line) => Array.from({ length: count }, (_, index) => line(index)).join('\n');

describe('a file as people save it', () => {
  const CLEAN =
    'lastname_fr,firstname_fr,gender,birthday,tel,email,establishments,keywords\nBenaïssa,Hélène Amel,1,1980-03-02,0550123456,h.b@example.org,1,eau|sol';
  const HEADINGS = [
    'Nom',
    'Prénom',
    'Sexe',
    'Date de naissance',
    'Téléphone',
    'E-mail',
    'Établissements',
    'Mots-clés',
  ];
  const FRENCH = `${HEADINGS.join(';')}\r\nBenaïssa;Hélène Amel;Femme;02/03/1980;0550123456;h.b@example.org;Université de la Soummam;eau, sol\r\n`;

  test('the clean file gives the right values', async () => {
    expect(await load('searchers', CLEAN)).toMatchObject({ created: 1, errors: [], saved: true });
    expect(await searcher({ email: 'h.b@example.org' })).toMatchObject({
      lastname_fr: 'Benaïssa',
      gender: 1,
      birthday: '1980-03-02',
      tel: '0550123456',
      establishments: [DEMO.establishment.own],
      keywords: 'eau|sol',
    });
  });

  test.each([
    ['French labels and semicolons', FRENCH],
    [
      'a title and empty rows',
      `Liste des chercheurs, 2026\n\nNom\n${FRENCH.replace('\r\n', '\n;;;\n')}\n\n`,
    ],
    ['Windows-1252', iconv.encode(FRENCH, 'windows-1252')],
    ['UTF-16 with tabs', iconv.encode(FRENCH.replaceAll(';', '\t'), 'utf-16')],
    [
      'any case and stray spaces',
      ' NOM ;PRENOM;sexe;DATE DE NAISSANCE;tél;EMAIL;etablissement\n Benaïssa ;Hélène  Amel;f;2 mars 1980;550123456;H.B@Example.org;uso',
    ],
    [
      'Arabic labels and digits',
      'اللقب;الاسم;الجنس;تاريخ الميلاد;الهاتف;البريد الإلكتروني;المؤسسات\nBenaïssa;Hélène Amel;انثى;٠٢/٠٣/١٩٨٠;٠٥٥٠١٢٣٤٥٦;h.b@example.org;جامعة الصومام',
    ],
    ['a day count for a date', FRENCH.replace('02/03/1980', '29282')],
    [
      'a workbook with a date and a numeric phone',
      workbookOf([
        ['Chercheurs'],
        [],
        HEADINGS,
        [
          'Benaïssa',
          'Hélène Amel',
          'F',
          new Date('1980-03-02'),
          550123456,
          'h.b@example.org',
          'USO',
          'eau; sol',
        ],
      ]),
    ],
  ])('%s gives the same record', async (_, content) => {
    expect(await load('searchers', await content)).toMatchObject({
      created: 0,
      updated: 0,
      unchanged: 1,
      errors: [],
      ignored_columns: [],
    });
  });

  test('a chosen encoding is obeyed, and a wrong one is named', async () => {
    const content = iconv.encode('Nom;Wilaya\nمعهد الري;9', 'windows-1256');
    expect(
      (await send('establishments', content, { encoding: 'utf-8' })).body.errors[0].message,
    ).toMatch(/codage/);
    await load('establishments', content, { encoding: 'windows-1256' });
    expect(await findRecord(system, establishmentEntity, { name_ar: 'معهد الري' })).toMatchObject({
      name_fr: null,
      wilaya_id: 9,
    });
  });

  test('a list of institutions imports with its own headings', async () => {
    const content =
      'name_fr,name_ar,wilaya_code,type,sector,website_host\n"École du Chélif, annexe",,02,grande_ecole,private,chelif.example.org';
    expect(await load('establishments', content)).toMatchObject({
      created: 1,
      ignored_columns: [],
    });
    expect(await findRecord(system, establishmentEntity, { wilaya_id: 2 })).toMatchObject({
      sector: 'private',
      website: 'https://chelif.example.org',
    });
  });

  test('columns can be remapped or left out', async () => {
    const content = 'Patronyme;Prénom;Sexe;Remarque\nRemap;Ali;?;x';
    const columns = JSON.stringify({ Patronyme: 'lastname_fr', 3: null });
    expect(await load('searchers', content, { columns })).toMatchObject({
      created: 1,
      ignored_columns: ['Sexe', 'Remarque'],
    });
    const preview = await ok(admin.upload('/imports/preview?resource=searchers', 'a.csv', content));
    expect(preview.columns.slice(0, 2)).toEqual([
      { heading: 'Patronyme', field: null, samples: ['Remap'] },
      { heading: 'Prénom', field: 'firstname', samples: ['Ali'] },
    ]);
  });

  test('the template imports once it is filled', async () => {
    const { workbook, sheet, headings } = await openSheet(
      (
        await as('superadmin', { 'accept-language': 'ar' }).get(
          '/imports/template?resource=domains',
        )
      ).bytes,
    );
    expect(headings).not.toContain('الرقم');
    sheet.addRow(['Hydraulique', 'الري']);
    expect(await load('domains', await workbook.xlsx.writeBuffer())).toMatchObject({
      created: 1,
      ignored_columns: [],
    });
  });
});

describe('what is ambiguous', () => {
  const labs = (...areas) =>
    `entitled_fr;establishment_id;agency_id;area_total\n${areas.map((area, index) => `Labo ${index};1;2;${area}`).join('\n')}`;

  test('a month-first date casts doubt on its whole column', async () => {
    const errors = await errorsOf(
      'searchers',
      'Nom;Prénom;Date de naissance\nA;A;03/02/1980\nB;B;03/25/1980\nC;C;1980-02-03\nD;D;25/03/80',
    );
    expect(errors.map(({ row }) => row)).toEqual([2, 3, 5]);
    expect(errors[0]).toMatchObject({
      column: 'Date de naissance',
      message: expect.stringContaining('03/25/1980'),
    });
  });

  test('1.234 is refused alone, and read when its column settles it', async () => {
    expect(await errorsOf('laboratories', labs('1.234'))).toMatchObject([
      { column: 'area_total', message: expect.stringContaining('deux façons') },
    ]);
    await load('laboratories', labs('1.234', '1 200,5'));
    const stored = await findRecords(system, laboratoryEntity, {
      entitled_fr: ['Labo 0', 'Labo 1'],
    });
    expect(stored.map(({ area_total }) => area_total)).toEqual([1234, 1200.5]);
  });

  test('namesakes stay apart, and a reference to them asks which', async () => {
    const content =
      'Nom;Prénom;Date de naissance;E-mail\nHomo;Nyme;01/01/1970;\nHomo;Nyme;01/01/1970;nyme@example.org\nHomo;Nyme;02/02/1990;';
    expect(await load('searchers', content)).toMatchObject({ created: 3 });
    expect(await load('searchers', content)).toMatchObject({ unchanged: 3 });
    const member = (name) => `searcher_id;team_id;start_date\n${name};#1;01/09/2024`;
    expect(await errorsOf('memberships', member('Homo Nyme'))).toMatchObject([
      { message: expect.stringMatching(/#\d+, #\d+, #\d+/) },
    ]);
    expect(await load('memberships', member('nyme@example.org'))).toMatchObject({ created: 1 });
    expect(await load('memberships', member('nyme@example.org'))).toMatchObject({ unchanged: 1 });
  });

  test('a column that counts rows overwrites nobody', async () => {
    expect(await errorsOf('searchers', 'Numéro;Nom;Prénom\n1;Autre;Personne')).toMatchObject([
      { column: 'Numéro', message: expect.stringContaining('Belkacemi') },
    ]);
  });

  test('the numbers of another installation overwrite nobody', async () => {
    expect(
      await load('searchers', 'Numéro;Nom;Prénom;Créé le\n1;Venu;Dailleurs;01/02/2021 10:00'),
    ).toMatchObject({ created: 1, updated: 0 });
  });

  test('a repeated row and a shifted row are named', async () => {
    const errors = await errorsOf('searchers', 'Nom,Prénom\nBis,Ali\nBIS,ali\nTrop,De,Cellules');
    expect(errors).toMatchObject([
      { row: 3, message: expect.stringContaining('ligne 2') },
      { row: 4, column: null },
    ]);
  });
});

describe('a run', () => {
  const MIXED =
    'Nom;Prénom;E-mail;Sexe;Début d’activité;Fin d’activité\nBon;Un;bon@example.org;M;;\nMal;Un;pas-un-mail;Z;;\nMal;Deux;;;02/01/2020;01/01/2020\n;Trois;;;;';

  test('gives the dry run’s verdict, and saves all or nothing unless told to skip', async () => {
    const dry = await load('searchers', MIXED, { dry_run: true });
    expect(dry).toMatchObject({
      saved: false,
      created: 1,
      refused: 3,
      changes: [{ row: 2, outcome: 'created', name: 'Bon Un' }],
    });
    expect(dry.errors.map(({ row, column }) => `${row} ${column}`).sort()).toEqual([
      '3 E-mail',
      '3 Sexe',
      '4 Fin d’activité',
      '5 Nom',
    ]);
    expect(await send('searchers', MIXED)).toMatchObject({
      status: 422,
      body: { created: 0, errors: dry.errors },
    });
    expect(await searcher({ lastname_fr: 'Bon' })).toBeUndefined();
    expect(await load('searchers', MIXED, { skip_errors: true })).toEqual({ ...dry, saved: true });
  });

  test('updates what differs, leaves empty cells alone, and writes the history', async () => {
    await load('searchers', 'Nom;Prénom;E-mail;Téléphone\nAvant;Ali;maj@example.org;021000000');
    const report = await load(
      'searchers',
      'Nom;Prénom;E-mail;Téléphone\nAprès;Ali;maj@example.org;',
    );
    expect(report.changes).toMatchObject([{ outcome: 'updated', columns: ['Nom'] }]);
    const record = await searcher({ email: 'maj@example.org' });
    expect(record).toMatchObject({ lastname_fr: 'Après', tel: '021000000' });
    expect((await ok(admin.get(`/searchers/${record.id}/history`)))[0].changes).toEqual({
      lastname_fr: { from: 'Avant', to: 'Après' },
    });
  });

  test('finds a parent further down the file', async () => {
    const report = await load(
      'domains',
      'Nom;parent\nPetit-fils;Fils\nFils;Aïeul\nAïeul;\nOrphelin;Inconnu',
      { skip_errors: true },
    );
    expect(report).toMatchObject({ created: 3, errors: [{ row: 5, column: 'parent' }] });
  });

  test('sent twice at once, creates its rows once', async () => {
    const content = `Nom\n${many(30, (index) => `Institut double ${index}`)}`;
    const reports = await Promise.all([
      load('establishments', content),
      load('establishments', content),
    ]);
    expect(reports.map(({ created }) => created).sort()).toEqual([0, 30]);
  });

  test('holds each row of a batch to the user’s scope', async () => {
    const content = `Nom;Prénom;Établissements\n${many(60, (index) => `Portée;N${index};${index === 41 ? 'UMU' : 'USO'}`)}`;
    expect(
      await load('searchers', content, { skip_errors: true }, as('establishment')),
    ).toMatchObject({ created: 59, errors: [{ row: 43 }] });
    const { id } = await searcher({ firstname_fr: 'N7' });
    expect(await ok(admin.get(`/searchers/${id}/history`))).toMatchObject([
      { actor: expect.any(String), changes: { lastname_fr: { from: null, to: 'Portée' } } },
    ]);
  });

  test.each([
    ['no such column', 'Nom;Prénom\nSanslieu;Zoé', 'Sanslieu'],
    ['an empty cell', 'Nom;Prénom;Établissements\nCasevide;Zoé;', 'Casevide'],
  ])('puts a new row in the user’s own establishment, given %s', async (_, content, name) => {
    expect(await load('searchers', content, {}, as('establishment'))).toMatchObject({ created: 1 });
    const { establishment_id } = await ok(as('establishment').get('/me'));
    expect(await searcher({ lastname_fr: name })).toMatchObject({
      establishments: [establishment_id],
    });
  });

  test.each([
    ['teams', 'Nom\nÉquipe sans lieu', 'director'],
    ['searchers', 'Nom;Prénom\nDeuxfois;Zoé', 'establishment'],
  ])('finds again the %s that it put in the user’s own place', async (resource, content, who) => {
    expect(await load(resource, content, {}, as(who))).toMatchObject({ created: 1 });
    expect(await load(resource, content, {}, as(who))).toMatchObject({ created: 0, unchanged: 1 });
  });

  test('saves nothing when its dry run is misspelt, or sent in the form', async () => {
    const content = 'Nom;Prénom\nPresse;Zoé';
    const file = ['file', new File([content], 'file.csv')];
    const inForm = (...parts) => {
      const form = new FormData();
      for (const part of parts) form.append(...part);
      return admin.send('POST', '/searchers/import', form);
    };
    for (const { status, body } of [
      await send('searchers', content, { dryRun: true }),
      await inForm(['dry_run', 'true'], file),
      await inForm(file, ['dry_run', 'true']),
    ])
      expect([status, Object.values(body.errors)]).toEqual([
        400,
        [expect.stringContaining('dry_run')],
      ]);
    expect(await searcher({ lastname_fr: 'Presse' })).toBeUndefined();
    const notes = Array.from({ length: 12 }, (_, at) => [`note${at}`, 'x']);
    const others = [
      ['more', new File([], '')],
      ['file', new File(['Nom'], 'second.csv')],
    ];
    expect(await ok(inForm(['from', 'y'], file, ...others, ...notes))).toMatchObject({
      created: 1,
    });
    expect(await load('searchers', content, { dry_run: true, dryRun: true })).toMatchObject({
      saved: false,
    });
  });

  test('is refused to a reader, and cannot set a field that a form cannot', async () => {
    expect((await send('establishments', 'Nom\nX', {}, as('researcher'))).status).toBe(403);
    expect((await send('establishments', 'Nom\nX', {}, as())).status).toBe(401);
    expect(
      await errorsOf('laboratories', `id;blocked\n${DEMO.laboratory.own};oui`, as('director')),
    ).toMatchObject([{ row: 2, column: 'blocked' }]);
  });

  test('cannot add to a list that has no way to create', async () => {
    expect(await errorsOf('agencies', 'code;name_fr\nNEUVE;Agence neuve')).toMatchObject([
      { message: expect.stringContaining('ajouter') },
    ]);
  });

  test('of a large file is a job that only its author follows', async () => {
    const { status, body: job } = await send(
      'searchers',
      `Nom;Prénom;E-mail\n${many(1200, (index) => `Masse;P${index};masse${index}@example.org`)}`,
      {},
      as('agency_st'),
    );
    expect([status, job]).toMatchObject([202, { state: 'queued', total: 1200 }]);
    await app.jobs.drain();
    expect(await ok(as('agency_st').get(`/imports/${job.id}`))).toMatchObject({
      state: 'done',
      done: 1200,
      report: { created: 1200, saved: true },
    });
    expect((await as('agency_ssv').get(`/imports/${job.id}`)).status).toBe(404);
    expect(await app.db.rows(sql`select from stored_file where name = 'file.csv'`)).toEqual([]);
  });

  test.each([
    ['no known column', 'foo;bar\n1;2', 400, /Aucun titre/],
    ['two columns for one field', 'Nom;NOM\na;b', 400, /toutes deux/],
    ['nothing but blanks', '\n\n;;\n', 400, /aucune ligne/],
    ['too many rows', `Nom\n${'a\n'.repeat(200_001)}`, 413, /200000/],
  ])('refuses a file with %s', async (_, content, status, message) => {
    expect(await send('establishments', content)).toMatchObject({
      status,
      body: { message: expect.stringMatching(message) },
    });
  });
});
