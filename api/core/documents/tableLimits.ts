/** docs/import-export.md states the same figures. */
export const TABLE_LIMITS = {
  fileBytes: 50 * 2 ** 20,
  unpackedBytes: 500 * 2 ** 20,
  /** How many times its own size a workbook may unpack to, once past `smallWorkbookBytes`. */
  expansion: 100,
  smallWorkbookBytes: 10 * 2 ** 20,
  /** A workbook's shared texts are held in memory while its rows stream by. */
  sharedTextBytes: 100 * 2 ** 20,
  /** The characters of all cells. A shared or merged text counts each time that it shows. */
  characters: 200_000_000,
  rows: 200_000,
  /** The last row of a spreadsheet, which bounds the empty ones too. */
  lastRow: 1_048_576,
  /** Rows of title and notes that may stand above the header. */
  titleRows: 30,
  columns: 500,
  rowBytes: 2 ** 20,
  /** An xls or ods workbook is converted whole, in a process of its own. */
  conversion: { megabytes: 512, seconds: 60 },
};

/** The most characters that a workbook's cell holds. */
export const CELL_LENGTH = 32_767;
