export { cellFault } from './cellFault.ts';
export * from './decodeText.ts';
export * from './pdf.ts';
export * from './readTable.ts';
export type * from './table.ts';
export * from './tableLimits.ts';
export * from './writeTable.ts';
