// Compares the schemas with the generated code and the migrations, without formatting any file.
import { isDeepStrictEqual } from 'node:util';
import type { Blueprint } from 'makhbar/api';
import type { Values } from 'makhbar/model';
import { CONFIG_FILE } from '../../generator/config.ts';
import { SchemaError } from '../../generator/faults.ts';
import { listFeatureFiles } from '../../generator/features.ts';
import { listFiles, readText } from '../../generator/files.ts';
import { holdsCopies } from '../../generator/layers.ts';
import type { Schemas } from '../../generator/schemas.ts';
import { digestOf, recall, remember } from '../cache.ts';
import { listed } from './inspect.ts';

const PASSED = 'generated.txt';
const INPUTS = ['schemas', 'migrations', 'api/generated', 'model/generated'];

/** A warning, if `generate` has work to do. */
export async function findStaleness(
  root: string,
  blueprint: Blueprint,
): Promise<string | undefined> {
  const paths = [CONFIG_FILE, ...INPUTS.flatMap((folder) => listFiles(root, folder))];
  const texts = paths.map((path) => [path, readText(root, path)]);
  const digest = digestOf([texts, listFiles(root, 'api/features')]);
  if (recall(root, PASSED, digest)) return undefined;
  try {
    const { readWorkspace } = await import('../../generator/schemas.ts');
    const lines = compare(root, await readWorkspace(root), blueprint);
    if (lines.length > 0)
      return `The generated code is stale, so these changes are not in force:${listed(lines)}\nRun \`npx makhbar generate\`.`;
    remember(root, PASSED, digest);
    return undefined;
  } catch (error) {
    if (!(error instanceof SchemaError)) throw error;
    const files = [...new Set(error.faults.map(({ file }) => file))];
    return `These files have faults, so the code that was last generated is in force:${listed(files)}\nRun \`npx makhbar generate\` to see them.`;
  }
}

function compare(root: string, schemas: Schemas, blueprint: Blueprint): string[] {
  const entities = schemas.project.entities.map(({ model, storage }) => ({ ...model, ...storage }));
  // An earlier generator wrote such a workspace's code, so only the names can be compared.
  const namesOnly = holdsCopies(root);
  const partsOf = (all: Blueprint['entities']): Map<string, unknown> =>
    new Map(
      all.flatMap(({ fields, ...entity }): [string, unknown][] => [
        [entity.name, namesOnly || entity],
        ...fields.map((field): [string, unknown] => [
          `${entity.name}.${field.name}`,
          namesOnly || field,
        ]),
      ]),
    );
  const lines = changesBetween(partsOf(blueprint.entities), partsOf(entities));
  if (namesOnly) return lines;

  const features = listFeatureFiles(schemas.layers, 'api').filter(
    ({ file }) => file === 'index.ts',
  );
  const restOf = (names: unknown[], menu: unknown, site: unknown): Map<string, unknown> =>
    new Map([
      ['the menu', menu],
      [CONFIG_FILE, site],
      ...names.map((name): [string, unknown] => [`the feature ${name}`, true]),
    ]);
  const unwritten = Object.entries(schemas.planMigrations()).some(
    ([path, text]) => path.endsWith('.ts') && readText(root, path) !== text,
  );
  return [
    ...lines,
    ...changesBetween(
      restOf(
        blueprint.features.map(({ name }) => name),
        blueprint.menu,
        schemas.config.site && blueprint.site,
      ),
      restOf(
        features.map(({ feature }) => feature),
        schemas.project.menu,
        schemas.config.site,
      ),
    ),
    ...(unwritten ? ['a migration is still to be written'] : []),
  ];
}

function changesBetween(generated: Map<string, unknown>, written: Map<string, unknown>): string[] {
  return [...new Set([...written.keys(), ...generated.keys()])].flatMap((name) => {
    if (!generated.has(name)) return `${name} is new`;
    if (!written.has(name)) return `${name} is gone`;
    const isSame = isDeepStrictEqual(plain(generated.get(name)), plain(written.get(name)));
    return isSame ? [] : `${name} has changed`;
  });
}

/** As it is emitted, where an enumeration keeps three keys. */
function plain(value: unknown): unknown {
  const emitted = (key: string, item: Values): unknown =>
    key === 'enumeration' && item ? [item.name, item.label, item.values] : item;
  return JSON.parse(JSON.stringify(value ?? null, emitted));
}
