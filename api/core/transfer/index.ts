export { IMPORT_LIMITS } from './limits.ts';
export { type ExportQuery, exportSheet, logExport } from './exportSheet.ts';
export { importFile, isImportable, prepareImport } from './importFile.ts';
export { loadMany, pagesOf } from './loadMany.ts';
export { Names } from './names.ts';
export { FormatParameter, SHEET_REPLY } from './schemas.ts';
export type { ImportReport } from './schemas.ts';
export { spell, withoutMarkup } from './spell.ts';
