import { readFile, stat } from 'node:fs/promises';
import { TABLE_LIMITS } from '../api/core/documents/tableLimits.ts';
import { UsageError } from './workspace.ts';

/** The bytes of a CSV file or a workbook, held to the same limit as an upload. */
export async function readTableFile(path: string): Promise<Buffer> {
  const file = await stat(path).catch(() => undefined);
  if (!file?.isFile()) throw new UsageError(`There is no file ${path}.`);
  if (file.size > TABLE_LIMITS.fileBytes)
    throw new UsageError(`${path} is past the limit of ${TABLE_LIMITS.fileBytes / 2 ** 20} MB.`);
  return readFile(path);
}
