import { cpSync, mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { writeText } from '../../generator/files.ts';
import { ROOT } from './database.ts';

export const label = (fr) => ({ fr, ar: `ع ${fr}` });

/** An entity's schema. Each property gets a label. */
export function entitySchema(name, properties, rest = {}) {
  const labelled = Object.entries(properties).map(([key, property]) => [
    key,
    { 'x-label': label(key), ...property },
  ]);
  return {
    $id: name,
    type: 'object',
    'x-resource': `${name.replaceAll('_', '-')}s`,
    'x-label': label(name),
    properties: Object.fromEntries(labelled),
    ...rest,
  };
}

export function enumSchema(name, values, replaces = {}) {
  const oneOf = values.map((value) => ({
    const: value,
    'x-label': label(String(value)),
    'x-replaces': replaces[value],
  }));
  return { $id: name, type: 'integer', 'x-label': label(name), oneOf };
}

/** A scratch workspace holding copies of `paths`. It lies in the checkout, so that imports resolve. */
export function createWorkspace(paths = ['migrations/0000_foundation.ts']) {
  mkdirSync(join(ROOT, '.cache'), { recursive: true });
  const root = mkdtempSync(join(ROOT, '.cache/workspace-'));
  for (const path of paths) cpSync(join(ROOT, path), join(root, path), { recursive: true });
  const write = (path, content) =>
    writeText(root, path, typeof content === 'string' ? content : JSON.stringify(content));
  return {
    root,
    write,
    /** Replaces the test's own schemas. */
    setSchemas(...schemas) {
      rmSync(join(root, 'schemas/entities/test'), { recursive: true, force: true });
      for (const schema of schemas)
        write(
          `schemas/${schema.oneOf ? 'enums' : 'entities/test'}/${schema.$id}.schema.json`,
          schema,
        );
    },
    remove: () => rmSync(root, { recursive: true, force: true }),
  };
}
