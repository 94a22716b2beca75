export { recipientsOf } from './encryption.ts';
export { backupFolder } from './folder.ts';
export { backupState } from './state.ts';
export { texts } from './texts.ts';
