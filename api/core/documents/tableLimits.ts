/** docs/import-export.md states the same figures. */
export const TABLE_LIMITS = {
  fileBytes: 50 * 2 ** 20,
  unpackedBytes: 500 * 2 ** 20,
  /** A workbook's shared texts are held in memory while its rows stream by. */
  sharedTextBytes: 100 * 2 ** 20,
  rows: 200_000,
  /** Rows of title and notes that may stand above the header. */
  titleRows: 30,
  columns: 500,
  rowBytes: 2 ** 20,
};

/** The most characters that a workbook's cell holds. */
export const CELL_LENGTH = 32_767;
