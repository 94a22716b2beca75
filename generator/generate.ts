import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { prepareOpenApi } from './emit/openapi.ts';
import { emitPrivileges } from './emit/privileges.ts';
import { type Files, listFiles, readText, writeText } from './files.ts';
import { type PlanOptions, planFiles } from './plan.ts';

export interface GenerateOptions extends PlanOptions {
  /** Writes nothing, and only reports what is stale. */
  check?: boolean;
  /** The tables and `table.column`s whose data may be lost. */
  allowLoss?: string[];
  /** Runs the code that has just been generated, to learn what its features add. */
  describe?: () => Promise<Description>;
}

export interface Description {
  document: object;
  privileges: string[];
}

export const OWNED_FOLDERS = [
  'model/generated',
  'api/generated',
  'admin/generated',
  'docs/generated',
];

/** Brings a workspace's generated files up to date, and returns the paths that were not. */
export async function generate(root: string, options: GenerateOptions = {}): Promise<string[]> {
  const { describe } = options;
  const files = await planFiles(root, options.allowLoss, options);
  const owned = OWNED_FOLDERS.flatMap((folder) => listFiles(root, folder));
  const orphans = [...owned, ...(options.discard ?? [])].filter(
    (path) => !(path in files) && !path.endsWith('.d.ts'),
  );
  if (!options.check) orphans.forEach((path) => rmSync(join(root, path)));
  const stale = [...orphans, ...apply(root, files, options)];
  if (!describe || (options.check && stale.length > 0)) return stale;
  // Its thread loads meanwhile. Not earlier: Node may abort if a fault ends the run during that load.
  const emit = prepareOpenApi();
  const description = await describe();
  return [...stale, ...(await writeDescription(root, description, options, emit))];
}

/** Writes OpenAPI and the types that follow from it, which the application can run without. */
export async function writeDescription(
  root: string,
  { document, privileges }: Description,
  options: GenerateOptions = {},
  emit = prepareOpenApi(),
): Promise<string[]> {
  return apply(root, { ...(await emit(document)), ...emitPrivileges(privileges) }, options);
}

function apply(root: string, files: Files, { check }: GenerateOptions): string[] {
  const stale = Object.entries(files).filter(([path, text]) => readText(root, path) !== text);
  if (!check) stale.forEach(([path, text]) => writeText(root, path, text));
  return stale.map(([path]) => path);
}
