import { rmSync } from 'node:fs';
import { basename, dirname, join, posix } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { type Values, isValues } from 'makhbar/model';
import { json, listFiles, readText, writeText } from '../../generator/files.ts';
import { UsageError } from '../workspace.ts';
import { difference } from './difference.ts';
import type { Release } from './release.ts';

const META = 'node_modules/makhbar/schemas/meta';

/** Removes the untouched copies, and leaves of each edited one only its edits. Returns a report. */
export function convertSchemas(root: string, release: Release): string[] {
  rmSync(join(root, 'schemas/meta'), { recursive: true, force: true });
  const held = listFiles(root, 'schemas', '.json');
  const report: string[] = [];
  let untouched = 0;
  for (const [original, released] of Object.entries(release.schemas)) {
    const kind = kindOf(original);
    // Entities may have been moved to another area.
    const path = held.find((one) => kindOf(one) === kind && basename(one) === basename(original));
    if (!path && kind !== 'screens')
      throw new UsageError(`${original} is gone, and the research module needs it. Restore it.`);
    if (!path) {
      report.push(`The menu entry of ${original}, which you removed, is back.`);
      continue;
    }
    const [before, after] = [released, parse(root, path)].map(withoutMeta);
    if (isDeepStrictEqual(before, after)) {
      rmSync(join(root, path));
      untouched++;
      continue;
    }
    const edits = difference(before, after) as Values;
    requireOnlyAdditions(path, edits);
    const target = ['entities', 'enums'].includes(kind) && (before as Values).$id;
    writeText(root, path, json(target ? { 'x-extends': target, ...edits } : edits));
    report.push(`${path} now holds only your changes, as an extension.`);
  }
  listFiles(root, 'schemas', '.json').forEach((path) => pointAtMeta(root, path));
  return [`Removed ${untouched} untouched schema files.`, ...report];
}

function requireOnlyAdditions(path: string, { properties = {} }: Values): void {
  const removed = Object.entries(properties as Values).find(([, edit]) => edit === null)?.[0];
  if (removed)
    throw new UsageError(
      `${path} lacks the field "${removed}", which the research module needs. Restore it, generate and migrate, then upgrade. "x-hidden" keeps it off the screens.`,
    );
}

/** For editors, whose meta-schemas are now the package's. */
function pointAtMeta(root: string, path: string): void {
  const text = readText(root, path) ?? '';
  const meta = posix.relative(dirname(path), META);
  const pointed = text.replace(/("\$schema":\s*")(?:\.\.\/)+meta/, `$1${meta}`);
  if (pointed !== text) writeText(root, path, pointed);
}

function parse(root: string, path: string): unknown {
  try {
    return JSON.parse(readText(root, path) ?? '');
  } catch (error) {
    throw new UsageError(`${path} is not valid JSON.`, { cause: error });
  }
}

function withoutMeta(schema: unknown): unknown {
  return isValues(schema) ? { ...schema, $schema: undefined } : schema;
}

function kindOf(path: string): string {
  return path.split('/')[1] ?? '';
}
