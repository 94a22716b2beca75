/** docs/import-export.md states the same figures. */
export const IMPORT_LIMITS = {
  /** A longer file is imported by a job. */
  rowsInRequest: 1000,
  listedRows: 1000,
  /** A sheet has room for no more. */
  exportedRows: 1_000_000,
};

export const BATCH_ROWS = 1000;
