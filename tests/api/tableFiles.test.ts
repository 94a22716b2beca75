import { read, utils, write } from '@e965/xlsx';
import iconv from 'iconv-lite';
import { cellFault, decodeText, readRows, readTable, writeTable } from 'makhbar/api';
import { describe, expect, test } from 'vitest';
import { workbookOf, workbookWithRows } from '../support/sheets.ts';

const rowsOf = async (content) => readRows(Buffer.from(await content));
const cellsOf = async (content) => (await rowsOf(content)).map(({ cells }) => cells);
const text = (content, address = '') =>
  `<c ${address && `r="${address}"`} t="inlineStr"><is><t>${content}</t></is></c>`;

describe('a text file', () => {
  test('is UTF-8 even when its first accent comes late', () => {
    const decoded = decodeText(Buffer.from(`${'Benali;Ahmed\n'.repeat(30_000)}Benaïssa;Hélène`));
    expect([decoded.encoding, decoded.text.slice(-15)]).toEqual(['UTF-8', 'Benaïssa;Hélène']);
  });

  test.each([
    ['windows-1252', 'Nom;Prénom\nBenaïssa;Hélène'],
    ['windows-1256', 'Dénomination;Wilaya\nمعهد الري;9'],
    ['UTF-16LE', 'اللقب;الاسم\nبن عيسى;محمد'],
  ])('of two lines is recognised as %s', (encoding, content) => {
    expect(decodeText(iconv.encode(content, encoding))).toEqual({ encoding, text: content });
  });

  test('keeps quotation marks that do not enclose the whole cell', async () => {
    expect(await cellsOf('a;b\n"Ovidius" Annals;Les "Cahiers"\n"x; y" z;"5"" ½"')).toEqual([
      ['a', 'b'],
      ['"Ovidius" Annals', 'Les "Cahiers"'],
      ['"x; y" z', '5" ½'],
    ]);
  });

  test('loses no row to a quote that was left open', async () => {
    await expect(cellsOf('a;b\n"x;1\ny;2\n"z";3')).rejects.toThrow(/quote.*row 2/);
  });

  test('keeps an empty cell between tabs before a quoted one', async () => {
    expect((await cellsOf('a\tb\tc\n1\t\t"3"'))[1]).toEqual(['1', '', '3']);
  });
});

describe('a workbook', () => {
  test.each([
    ['_-* #,##0.00\\ _D_A_-', '150000'],
    ['#,##0.00 DA', '150000'],
    ['#,##0.00\\ [$DZD];[Red]-#,##0.00', '150000'],
    ['[$-F800]dddd\\,\\ mmmm\\ dd\\,\\ yyyy', '2310-09-07'],
    ['dd/mm/yyyy hh:mm:ss.000', '2310-09-07'],
  ])('shows 150000 in the format %s as %s', async (format, shown) => {
    const content = workbookOf([[150000]], (sheet) => (sheet.getCell('A1').numFmt = format));
    expect(await cellsOf(content)).toEqual([[shown]]);
  });

  test('gives a merged value to each of its rows, in its first column', async () => {
    const rows = [['Titre'], ['USO', 'Ali'], [null, 'Amel'], [], [null, 'Omar'], [null, 'Seul']];
    const content = workbookOf(rows, (sheet) => {
      sheet.mergeCells('A1:B1');
      sheet.mergeCells('A2:A5');
    });
    expect(await cellsOf(content)).toEqual([
      ['Titre'],
      ['USO', 'Ali'],
      ['USO', 'Amel'],
      ['USO', 'Omar'],
      ['', 'Seul'],
    ]);
  });

  test('tells an error and a formula without a result from a value', async () => {
    const [cells] = await cellsOf(
      workbookWithRows(
        `<row><c t="e"><v>#N/A</v></c><c><f>A9</f><v/></c><c t="str"><f>""</f><v/></c>${text('#12')}</row>`,
      ),
    );
    expect(cells.map((cell) => cellFault(cell)?.en ?? cell)).toEqual([
      expect.stringContaining('error "#N/A"'),
      expect.stringContaining('never calculated'),
      '',
      '#12',
    ]);
  });

  test.each(['xls', 'ods'])('saved as %s reads the same', async (bookType) => {
    const rows = [
      ['Benaïssa', 'بن عيسى', new Date('1980-03-02'), 1234.5],
      [null, 'b'],
    ];
    const xlsx = await workbookOf(rows, (sheet, workbook) => {
      sheet.mergeCells('A1:A2');
      sheet.getCell('C1').numFmt = 'dd/mm/yyyy';
      workbook.addWorksheet('Autre').addRow(['x']);
    });
    const content = write(read(xlsx, { cellNF: true }), { type: 'buffer', bookType });
    expect((await readTable(content)).sheets).toEqual(['Liste', 'Autre']);
    expect((await readRows(content)).map(({ cells }) => cells)).toEqual([
      ['Benaïssa', 'بن عيسى', '1980-03-02', '1234.5'],
      ['Benaïssa', 'b'],
    ]);
  });
});

describe('a file that is costly to read', () => {
  test.each(['\n', ';;;\r\n', ' \n', '"";\n'])(
    'gives its row among blank lines of %j',
    async (blank) => {
      const blanks = blank.repeat(100_000);
      expect(await rowsOf(`Nom;Prénom\n${blanks}Kaci;Omar\n${blanks}`)).toEqual([
        { number: 1, cells: ['Nom', 'Prénom'] },
        { number: 100_002, cells: ['Kaci', 'Omar'] },
      ]);
    },
  );

  test('drops the empty cells past the last column', async () => {
    expect((await cellsOf(`a${';'.repeat(100_000)}\nb;c`))[0]).toHaveLength(500);
  });

  const MEGABYTE = 'x'.repeat(2 ** 20);
  const farAway = () => {
    const sheet = { '!ref': 'A1:ZZ1', A1: { t: 's', v: 'a' }, ZZ1: { t: 's', v: 'b' } };
    return write(utils.book_new(sheet, 'A'), { type: 'buffer', bookType: 'ods' });
  };
  const longRows = (count, endOf) =>
    workbookOf(Array.from({ length: count }, (_, row) => [MEGABYTE.slice(200_000) + endOf(row)]));

  test.each([
    ['a row of separators', () => `a;b\nc${';'.repeat(2 ** 21)}d`, /Row 2/],
    ['a row of too many cells', () => 'a;'.repeat(501), /Row 1/],
    ['a huge cell', () => `a\n"${MEGABYTE}"`, /Row 2/],
    ['more lines than a spreadsheet', () => `a${'\n'.repeat(2 ** 20)}b`, /rows/],
    [
      'a huge cell in a workbook',
      () => workbookWithRows(`<row>${text(MEGABYTE.repeat(2))}</row>`),
      /cell/,
    ],
    ['a far column', () => workbookWithRows(`<row r="7">${text('a', 'XFD7')}</row>`), /Row 7/],
    ['a far row', () => workbookWithRows(`<row r="99999999999">${text('a')}</row>`), /rows/],
    ['a far column in an ods', farAway, /too large/],
    ['a workbook that swells', () => longRows(14, String), /Unpacked.* 10 MB/],
    ['one long text shown many times', () => longRows(300, () => ''), /Unpacked.* 190 MB/],
  ])('is refused for %s', async (_, content, message) => {
    await expect(cellsOf(content())).rejects.toMatchObject({
      status: 413,
      message: expect.stringMatching(message),
    });
  });

  test('gives a cell of the last row without visiting the others', async () => {
    expect(await rowsOf(workbookWithRows(`<row r="1048576">${text('a')}</row>`))).toEqual([
      { number: 1_048_576, cells: ['a'] },
    ]);
  });

  test('is refused for tags nested without end', async () => {
    await expect(cellsOf(workbookWithRows('<row>'.repeat(1000)))).rejects.toThrow(/damaged/);
  });
});

test('a French CSV writes every kind of number with a decimal comma', async () => {
  const columns = (['number', 'money', 'percent', 'text'] as const).map((type) => ({
    title: type,
    type,
  }));
  const file = writeTable('csv', {
    title: '',
    language: 'fr',
    columns,
    rows: [[1.5, '2.50', 0.25, '3.5']],
  });
  expect((await file.toArray()).join('').split('\r\n')[1]).toBe('1,5;2,50;0,25;3.5');
});
