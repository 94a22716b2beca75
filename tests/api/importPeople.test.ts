import { findRecord, findRecords } from 'makhbar/api';
import { describe, expect, test } from 'vitest';
import { namesakesOf } from '../../api/features/registration/namesakes.ts';
import { findDuplicates } from '../../api/features/searchers/duplicates.ts';
import { searcherEntity } from '../../api/generated/entities/index.ts';
import { ok, startProduct } from '../support/product.ts';
import { workbookOf } from '../support/sheets.ts';

const { as, system } = await startProduct();
const officer = as('agency_st');
const HEADER = 'Nom;Prénom;Date de naissance;E-mail;Établissement;Téléphone';

const send = async (content, query = {}) =>
  (await officer.upload(`/searchers/import?${new URLSearchParams(query)}`, 'a.csv', await content))
    .body;
const row = (line, query?) => send(`${HEADER}\n${line}`, query);
const answering = (answers) => ({ answers: JSON.stringify(answers) });
const searcher = (filter) => findRecord(system, searcherEntity, filter);
const add = (lastname_fr, firstname_fr, more) =>
  ok(officer.post('/searchers', { lastname_fr, firstname_fr, establishments: [1], ...more }));

describe('a row that may be a known person', async () => {
  const known = await add('Tighilt', 'Mohamed', { birthday: '1970-05-04', email: 't@example.org' });
  await add('Ouarsenis', 'Lynda', {});

  test.each([
    ['the same name and birthday', 'TIGHILT;Mohamed;04/05/1970;;;021111111', 'updated'],
    ['the same name and establishment', 'Tighilt;Mohamed;;;USO;021111111', 'updated'],
    ['a name and another university', 'Tighilt;Mohamed;;;UMU', 'asked'],
    ['a name alone', 'Tighilt;Mohamed;;;;021111111', 'asked'],
    ['another spelling', 'Tighilt;Mohammed;04/05/1970', 'asked'],
    ['the other script', 'تيغيلت;محمد;04/05/1970', 'asked'],
    ['the two names swapped', 'Mohamed;Tighilt;04/05/1970', 'asked'],
    ['the same birthday and another e-mail', 'Tighilt;Mohamed;04/05/1970;u@example.org', 'asked'],
    ['a presumed birth in that year', 'Tighilt;Mohamed;1970', 'asked'],
    ['an e-mail for someone who has none', 'Ouarsenis;Lynda;;o@example.org;USO', 'asked'],
    ['another birthday', 'Tighilt;Mohamed;05/05/1970;;USO', 'created'],
    ['another e-mail and no birthday', 'Tighilt;Mohamed;;u@example.org;USO', 'created'],
    ['a twin', 'Tighilt;Karima;04/05/1970;;USO', 'created'],
  ])('is judged with %s', async (_, line, outcome) => {
    const { changes, questions } = await row(line, { dry_run: true });
    expect(questions.length > 0 ? 'asked' : changes[0].outcome).toBe(outcome);
  });

  test('gives its e-mail to the record of the same name and birthday', async () => {
    await row('Amrouche;Taos;04/03/1983');
    expect(await row('Amrouche;Taos;04/03/1983;taos@example.org')).toMatchObject({ updated: 1 });
    expect(await findRecords(system, searcherEntity, { lastname_fr: 'Amrouche' })).toMatchObject([
      { email: 'taos@example.org' },
    ]);
  });

  test('saves nothing until it is answered, and then follows the answer', async () => {
    const line = 'Tighilt;Mohamed;;;UMU';
    const asked = await row(line, answering({ 2: 1 }));
    expect(asked).toMatchObject({
      saved: false,
      refused: 1,
      questions: [{ key: '2', answer: null }],
    });
    expect(asked.questions[0].choices).toMatchObject([
      { id: known.id, label: expect.stringMatching(/Soummam.*04\/05\/1970/) },
      { value: 'new' },
    ]);
    expect(await row(line, { dry_run: true, ...answering({ 2: known.id }) })).toMatchObject({
      changes: [{ outcome: 'updated', columns: ['Établissement'] }],
    });
    expect(await row(line, answering({ '*': 'new' }))).toMatchObject({ created: 1, saved: true });
    expect(await row(line)).toMatchObject({ unchanged: 1, questions: [] });
    expect(await searcher({ id: known.id })).toMatchObject({ establishments: [1] });
  });
});

describe('a full name', () => {
  test.each([
    ['Nom et prénom', 'KACI Omar', 'KACI', 'Omar'],
    ['Nom & Prénom', 'Mohamed Amine AIT SAADA', 'AIT SAADA', 'Mohamed Amine'],
    ['Nom et prénom', 'Dr. Ben Zaghou Abd Elkader', 'Ben Zaghou', 'Abd Elkader'],
    ['Prénom et nom', 'Hadj Ziane, Nour', 'Hadj Ziane', 'Nour'],
    ['الاسم و اللقب', 'عبد الرحمن بن زاغو', 'بن زاغو', 'عبد الرحمن'],
  ])('under %s, %s is split', async (heading, name, family, given) => {
    const report = await send(`${heading};Tél\n${name};`, { dry_run: true });
    expect(report).toMatchObject({ changes: [{ name: `${family} ${given}` }], questions: [] });
    expect(report.notes).toMatchObject([
      { column: heading, message: expect.stringMatching(`${family}.*Prénom.*${given}`) },
    ]);
  });

  test('that reads two ways is proposed, can be cut elsewhere, and then stays so', async () => {
    const content = 'Nom et prénom;E-mail\nHadj Zoubir Nesrine;hz@example.org';
    expect(await send(content, { dry_run: true })).toMatchObject({
      created: 1,
      questions: [{ key: '2.1', answer: '1', choices: [{ value: '1' }, { value: '2' }] }],
    });
    await send(content, answering({ '2.1': '2' }));
    expect(await send(content)).toMatchObject({ unchanged: 1, questions: [] });
    expect(await searcher({ email: 'hz@example.org' })).toMatchObject({
      lastname_fr: 'Hadj Zoubir',
      firstname_fr: 'Nesrine',
    });
  });

  test('of one word is refused, and gives way to columns of its own', async () => {
    expect(
      await send('Nom complet;Nom;Prénom\nSeul;;\nX Y;Zerhouni;Ali', { dry_run: true }),
    ).toMatchObject({
      errors: [{ row: 2, column: 'Nom' }],
      changes: [{ name: 'Zerhouni Ali' }],
    });
  });
});

describe('a presumed birthday', () => {
  const birthOf = async (email) => {
    const { birthday, birthday_presumed } = await searcher({ email });
    return [birthday, birthday_presumed];
  };

  test.each([
    ['1958', '1958-01-01'],
    ['00/00/1958', '1958-01-01'],
    ['1958-03-00', '1958-03-01'],
    ['Présumé en 1958', '1958-01-01'],
    ['خلال ١٩٥٨', '1958-01-01'],
    ['31/12/1958 (présumée)', '1958-12-31'],
  ])('written %s is kept and marked', async (cell, date) => {
    const { errors } = await row(`Ancien;Said;${cell};ancien@example.org`);
    expect([errors, await birthOf('ancien@example.org')]).toEqual([[], [date, true]]);
  });

  test('is read from a year typed in a column of dates', async () => {
    const rows = [HEADER.split(';'), ['Datée', 'Zohra', 1958, 'datee@example.org']];
    const report = await send(
      workbookOf(rows, (sheet) => (sheet.getCell('C2').numFmt = 'dd/mm/yyyy')),
    );
    expect(report.notes).toMatchObject([{ row: 2, column: 'Date de naissance' }]);
    expect(await birthOf('datee@example.org')).toEqual(['1958-01-01', true]);
  });

  test('agrees with any day of its year, for a registration and among duplicates', async () => {
    const names = { lastname_fr: 'Guerroudj', firstname_fr: 'Tahar' };
    const { id } = await add('Guerroudj', 'Tahar', {
      birthday: '1955-01-01',
      birthday_presumed: true,
    });
    const likelyOn = async (birthday) =>
      (
        await namesakesOf(system, {
          ...names,
          birthday,
          email: 'g@example.org',
          establishment_id: 2,
        })
      )[0].likely;
    expect([await likelyOn('1955-08-20'), await likelyOn('1956-08-20')]).toEqual([true, false]);

    const twin = await add('Guerroudj', 'Tahar', { birthday: '1955-08-20' });
    await add('Guerroudj', 'Tahar', { birthday: '1956-08-20' });
    expect((await findDuplicates(system, { searcher_id: id })).pairs).toMatchObject([
      { searcher_id: id, duplicate_id: twin.id, same_birthday: false },
    ]);
  });

  test('gives way to an exact date, and never replaces one', async () => {
    await row('Exact;Farid;1961;exact@example.org');
    await row('Exact;Farid;12/06/1961;exact@example.org');
    expect(await row('Exact;Farid;1961;exact@example.org')).toMatchObject({ unchanged: 1 });
    expect(await birthOf('exact@example.org')).toEqual(['1961-06-12', false]);
  });
});
