import { buffer } from 'node:stream/consumers';
import fc from 'fast-check';
import { TABLE_LIMITS, readRows, readTable, renderPdf, writeTable } from 'makhbar/api';
import { describe, expect, test } from 'vitest';
import { isolateRuns } from '../../api/core/documents/direction.ts';
import { pagesOf } from '../support/pdf.ts';
import { workbookOf } from '../support/sheets.ts';

const cellsOf = async (content, options?) =>
  (await readRows(Buffer.from(content), options)).map(({ cells }) => cells);

describe('reading a table', () => {
  test.each([
    ['commas', 'a,b\n"1,5",x'],
    ['semicolons beside decimal commas', 'a;b\r\n1,5;x\r\n'],
    ['tabs and old Mac line ends', 'a\tb\r1,5\tx\r'],
    ['a sep= line', 'sep=;\r\na;b\r\n1,5;x'],
    ['a byte-order mark, empty rows and stray spaces', '\ufeff a ; b \n\n;\n "1,5" ;\u00a0x\n'],
  ])('%s', async (_, text) => {
    expect(await cellsOf(text)).toEqual([
      ['a', 'b'],
      ['1,5', 'x'],
    ]);
  });

  test('rows keep the numbers that a spreadsheet shows', async () => {
    const rows = await readRows(Buffer.from('a;b\n\n"x\ny";2\nz;3'));
    expect(rows.map(({ number }) => number)).toEqual([1, 3, 4]);
  });

  test('Arabic survives the chunks of a long workbook', async () => {
    const rows = Array.from({ length: 5000 }, (_, index) => [`مخبر الذكاء الاصطناعي ${index}`]);
    expect(await cellsOf(await workbookOf(rows))).toEqual(rows);
  });

  test('a workbook gives what it shows: dates, formula results, styled text, padded codes', async () => {
    const row = [
      new Date('2020-08-02'),
      { formula: '0.1+0.2', result: 0.1 + 0.2 },
      { richText: [{ text: 'a' }, { text: 'b', font: { bold: true } }] },
      null,
      9,
    ];
    const content = await workbookOf([row], (sheet, workbook) => {
      workbook.properties.date1904 = true;
      sheet.getCell('E1').numFmt = '00';
    });
    expect(await cellsOf(content)).toEqual([['2020-08-02', '0.3', 'ab', '', '09']]);
  });

  test('another sheet can be chosen', async () => {
    const content = await workbookOf([['a']], (_, workbook) =>
      workbook.addWorksheet('Autre').addRow(['b']),
    );
    expect((await readTable(content)).sheets).toEqual(['Liste', 'Autre']);
    expect(await cellsOf(content, { sheet: 'Autre' })).toEqual([['b']]);
  });

  test('what cannot be read is refused with its cause', async () => {
    const content = await workbookOf([['a']]);
    await expect(cellsOf(content.subarray(0, 900))).rejects.toThrow(/damaged/);
    await expect(cellsOf(Buffer.from('d0cf11e0a1b11ae1'.padEnd(1024, '0'), 'hex'))).rejects.toThrow(
      /\.xls/,
    );
    await expect(cellsOf('a;b\n"x;2\n')).rejects.toThrow(/quote.*row 2/);
    await expect(cellsOf('a', { encoding: 'klingon' })).rejects.toThrow(/klingon/);
  });

  test('a workbook past the unpacked limit is refused before it is unpacked', async () => {
    const content = await workbookOf([['a']]);
    const declaredSize = content.lastIndexOf('PK\x01\x02') + 24;
    content.writeUInt32LE(TABLE_LIMITS.unpackedBytes + 1, declaredSize);
    await expect(readTable(content)).rejects.toMatchObject({ status: 413 });
  });
});

test.each(['csv', 'xlsx'])('any text written as %s reads back the same', async (format) => {
  const unit = fc.constantFrom(...'=+-@\'";,|\n<&é ع1', '_x000D_');
  const text = fc.string({ unit, minLength: 1 }).map((one) => one.trim() || 'x');
  const rows = fc.sample(fc.tuple(text, text), { seed: 7, numRuns: 500 });
  const sheet = { title: 'T', language: 'fr', columns: [{ title: 'a' }, { title: 'b' }], rows };
  expect(await cellsOf(await buffer(writeTable(format, sheet)), { encoding: 'utf-8' })).toEqual([
    ['a', 'b'],
    ...rows,
  ]);
});

describe('a PDF', () => {
  test('keeps Latin runs and amounts in order inside Arabic', () => {
    const runs = isolateRuns(
      'منحت (ATRST) الصنف A+ ومبلغ 1 500 000,50 دج إلى Université (USO)',
      'ar',
    ).match(/(?<=\u2066)[^\u2069]+/g);
    expect(runs).toEqual(['ATRST', 'A+', '1 500 000,50', 'Université (USO)']);
  });

  test('prints markup as text, and names no author', async () => {
    const blocks = [{ kind: 'paragraph', text: '#panic("x") #include "absent.typ" ] $ *' }];
    const pdf = (await renderPdf({ language: 'ar', title: '#panic()', blocks })).toString('latin1');
    expect(pdf).toMatch(/^%PDF/);
    expect(pdf).not.toMatch(/\/Author|dc:creator/);
  });
});

test.each([
  [
    'table',
    (count) => ({
      kind: 'table',
      columns: [{ title: 'Dossier', width: 1 }, { title: 'Note' }],
      rows: [...Array(count).fill(['Dossier', '12']), ['Dernier', '9']],
      total: ['Total', '21'],
    }),
  ],
  [
    'paragraph',
    (count) => ({ kind: 'paragraph', text: `${'Observation.\n'.repeat(count + 14)}Dernier` }),
  ],
])(
  'signatures take the end of a long %s to their page, wherever it falls',
  async (_kind, blockOf) => {
    const signatures = { kind: 'signatures', parties: [['Président'], ['Agence']] };
    const documents = Array.from({ length: 18 }, (_, more) => ({
      language: 'fr',
      title: 'Séance',
      blocks: [blockOf(20 + more), signatures],
    }));
    const pages = await pagesOf(await renderPdf(documents));
    expect(pages.length).toBeGreaterThan(documents.length);
    expect(pages.length).toBeLessThan(2 * documents.length);
    expect(pages.filter((page) => /Dernier.*Président/.test(page))).toHaveLength(documents.length);
  },
);
