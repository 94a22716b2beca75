// Turns the xls or ods workbook on standard input into xlsx. It is JavaScript so that Node runs it
// with no loader. Its arguments are the most columns and rows that a sheet may have.
import { buffer } from 'node:stream/consumers';
import { read, set_cptable, utils, write } from '@e965/xlsx';
import * as codePages from '@e965/xlsx/dist/cpexcel.full.mjs';

const [columns, rows] = process.argv.slice(2).map(Number);

set_cptable(codePages);
const workbook = read(await buffer(process.stdin), {
  cellNF: true,
  cellText: false,
  cellHTML: false,
});
for (const sheet of Object.values(workbook.Sheets)) {
  // The writer visits every address of the declared range, so it is narrowed to the filled cells.
  const end = { r: 0, c: 0 };
  for (const [address, cell] of Object.entries(sheet)) {
    if (address.startsWith('!') || (cell.v === undefined && !cell.f)) continue;
    const { r, c } = utils.decode_cell(address);
    if (c >= columns || r >= rows) process.exit(2);
    [end.r, end.c] = [Math.max(end.r, r), Math.max(end.c, c)];
  }
  sheet['!ref'] = utils.encode_range({ r: 0, c: 0 }, end);
}
process.stdout.write(write(workbook, { type: 'buffer', bookType: 'xlsx', compression: true }));
