export const OWN_RECORD_PATH = '/private/record';
export const DUPLICATES_PATH = '/pre/duplicates';

export function mergePath(keptId: number, duplicateId: number): string {
  return `${DUPLICATES_PATH}/${keptId}/${duplicateId}`;
}
