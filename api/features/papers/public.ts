export { sendPaper } from './download.ts';
export { type Paper, type PaperKind, type Say, agencyInWords, paperKinds } from './kinds.ts';
export { BY_HAND } from './stationery.ts';
