import { CFB } from '@e965/xlsx';
import ExcelJS from 'exceljs';

/** An xlsx file as a spreadsheet saves it, with shared texts. */
export async function workbookOf(rows, adjust = (sheet, workbook) => void workbook) {
  const workbook = new ExcelJS.Workbook();
  const sheet = workbook.addWorksheet('Liste');
  sheet.addRows(rows);
  adjust(sheet, workbook);
  return Buffer.from(await workbook.xlsx.writeBuffer());
}

/** An xlsx file whose sheet holds this XML, for what no library would write. */
export async function workbookWithRows(xml) {
  const zip = CFB.read(await workbookOf([['a']]), { type: 'buffer' });
  const sheet = `<worksheet><sheetData>${xml}</sheetData></worksheet>`;
  CFB.utils.cfb_add(zip, '/xl/worksheets/sheet1.xml', Buffer.from(sheet));
  return Buffer.from(CFB.write(zip, { fileType: 'zip', type: 'buffer', compression: true }));
}

/** An exported workbook, opened by a reader other than the product's. */
export async function openSheet(bytes) {
  const workbook = await new ExcelJS.Workbook().xlsx.load(bytes);
  const [sheet] = workbook.worksheets;
  const [headings, ...rows] = sheet.getSheetValues().slice(1);
  const records = rows.map((cells) =>
    Object.fromEntries(headings.slice(1).map((heading, index) => [heading, cells[index + 1]])),
  );
  return { workbook, sheet, headings: headings.slice(1), records };
}
