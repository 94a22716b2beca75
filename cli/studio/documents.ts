// The schemas as the studio shows them, and the files that its edits become.
import { basename, dirname } from 'node:path';
import { type Values, isValues } from 'makhbar/model';
import { extend } from '../../generator/extend.ts';
import { Place } from '../../generator/faults.ts';
import {
  type Drafts,
  type Layer,
  listSchemaFiles,
  readSchemaFile,
} from '../../generator/layers.ts';
import { nameOf } from '../../generator/plain/defaults.ts';
import { Library } from '../../generator/plain/library.ts';
import { readSchemas } from '../../generator/read.ts';
import { digestOf } from '../cache.ts';
import { jsonText } from '../jsonText.ts';
import { difference } from '../upgrade/difference.ts';
import { UsageError } from '../workspace.ts';
import type { Documents, Draft, SchemaDocument } from './protocol.ts';

interface Stored extends SchemaDocument {
  /** What the modules say of it. */
  base?: Values;
  text?: string;
}

export const DOCUMENT_KEY = /^(entities|enums)\/[a-z][a-z\d]*(_[a-z\d]+)*$/;

/** Somebody else changed a file since the page read it. */
export class StaleError extends UsageError {}

export class Shelf {
  private readonly stored = new Map<string, Stored>();
  private readonly own: Layer;

  constructor(layers: Layer[]) {
    this.own = layers.at(-1) as Layer;
    const modules = layers.slice(0, -1);
    const reading = { layers: modules, library: new Library(modules, []), broken: [] };
    for (const folder of ['entities', 'enums']) {
      for (const { name, schema } of readSchemas(reading, folder, folder))
        this.keep(`${folder}/${name}`, this.newFile(`${folder}/${name}`), schema as Values);
      for (const file of listSchemaFiles(this.own, `${this.own.schemas}/${folder}`))
        this.read(folder, file);
    }
  }

  documents(): Documents {
    const entries = [...this.stored].map(([key, { schema, file, stamp, base }]) => [
      key,
      { schema, file, stamp, moduleFields: base && Object.keys(base.properties ?? {}) },
    ]);
    return Object.fromEntries(entries);
  }

  /** The files that a draft changes. Their paths come from here, and never from the page. */
  async filesOf(draft: Draft): Promise<Drafts> {
    const files: Drafts = {};
    for (const [key, { schema, stamp }] of Object.entries(draft)) {
      const stored = this.stored.get(key);
      // The same draft may come twice, when the first reply was lost.
      if (JSON.stringify(stored?.schema ?? null) === JSON.stringify(schema)) continue;
      if (stored?.stamp !== stamp)
        throw new StaleError(`${stored?.file ?? key} has changed since it was opened here.`);
      if (stored?.base) files[stored.file] = await extensionText(key, stored, schema);
      else if (stored) files[stored.file] = schema && (await jsonText(schema, stored.text));
      else if (schema) Object.assign(files, await this.added(key, schema));
    }
    for (const [path, text] of Object.entries(files))
      if (text === (readSchemaFile(this.own, path) ?? null)) delete files[path];
    return files;
  }

  /** A renamed entity stays in its folder, and keeps its layout. */
  private async added(key: string, schema: Values): Promise<Drafts> {
    const former = this.stored.get(`${dirname(key)}/${schema['x-renamed-from']}`);
    const file = former
      ? `${dirname(former.file)}/${basename(key)}.schema.json`
      : this.newFile(key);
    if (readSchemaFile(this.own, file) !== undefined)
      throw new UsageError(`${file} exists, and holds something else. Choose another name.`);
    return { [file]: await jsonText(schema, former?.text) };
  }

  private newFile(key: string): string {
    return `${this.own.schemas}/${key}.schema.json`;
  }

  /** A file with bad syntax is left out. The generator reports it. */
  private read(folder: string, file: string): void {
    const text = readSchemaFile(this.own, file) ?? '';
    const schema = parsed(text);
    if (!isValues(schema)) return;
    const target = schema['x-extends'];
    const key = `${folder}/${target ?? nameOf(schema, basename(file).replace(/\..*/, ''))}`;
    const { base } = this.stored.get(key) ?? {};
    if (target && base) this.keep(key, file, base, text);
    else if (!target) this.stored.set(key, { schema, file, text, stamp: digestOf(text) });
  }

  private keep(key: string, file: string, base: Values, text?: string): void {
    const [target, source] = [new Place([], file), new Place([], file)];
    const patch = JSON.parse(text ?? '{}');
    delete patch['x-extends'];
    const schema = extend(base, patch, { target, source }) as Values;
    const stamp = digestOf(text ?? null);
    this.stored.set(key, { schema: withoutPlaces(schema), base, file, text, stamp });
  }
}

/** The order of the fields says where each stands, and `difference` writes `x-before` from it. */
function withoutPlaces(schema: Values): Values {
  return JSON.parse(
    JSON.stringify(schema, (key, value) => (key === 'x-before' ? undefined : value)),
  );
}

/** Null when nothing is left to add to the module's schema. */
async function extensionText(
  key: string,
  stored: Stored,
  schema: Values | null,
): Promise<string | null> {
  const { base, text } = stored;
  if (!schema) throw new UsageError(`${basename(key)} belongs to a module, and cannot be deleted.`);
  const written = text ? JSON.parse(text) : { 'x-extends': basename(key) };
  const patch = carried(written, difference(base, stored.schema), difference(base, schema));
  return Object.keys(patch as Values).length > 1 ? jsonText(patch, text) : null;
}

/** Makes in what was `written` the edits that lead from `before` to `after`, and no other. */
function carried(written: unknown, before: unknown, after: unknown, key?: string): unknown {
  if (JSON.stringify(before) === JSON.stringify(after)) return written;
  if (!isValues(written) || !isValues(after)) return after;
  const earlier = isValues(before) ? before : {};
  const appended = Object.keys({ ...earlier, ...after }).filter((name) => name in after);
  const isReordered = key === 'properties' && appended.join() !== Object.keys(after).join();
  const order = isReordered ? { ...after, ...written } : { ...written, ...after };
  const entries = Object.keys(order).map((name) => [
    name,
    carried(name in written ? written[name] : earlier[name], earlier[name], after[name], name),
  ]);
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
