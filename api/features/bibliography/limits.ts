import { invalidField } from 'makhbar/api';
import { texts } from './texts.ts';

/** docs/publications.md states the same figures. */
export const BIBLIOGRAPHY_LIMITS = {
  fileBytes: 20 * 1024 * 1024,
  works: 2000,
  /** Of one BibTeX entry, counting only the fields that are read. */
  entryLength: 100_000,
  pastedDois: 50,
  savedAtOnce: 100,
};

export function assertFewEnough(works: number): void {
  const limit = BIBLIOGRAPHY_LIMITS.works;
  if (works > limit) throw invalidField('file', texts.tooManyWorks, { limit });
}
