/** docs/import-export.md states the same figures. */
export const IMPORT_LIMITS = {
  /** A longer file is imported by a job. */
  rowsInRequest: 1000,
  listedRows: 1000,
  /** Of each kind: about a record, and about a name. Their answers must fit in an address. */
  listedQuestions: 200,
  /** A sheet has room for no more. */
  exportedRows: 1_000_000,
};

export const BATCH_ROWS = 1000;
