// Each keyword, hook and slot has an example in the manual, on a page that a browser test runs.
import Ajv from 'ajv';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { listFiles, readText } from '../../generator/files.ts';
import { ROOT } from '../support/database.ts';
import { filesOf } from '../support/examples.js';
import { LIBRARY_PAGES } from '../support/library.js';
import { pageOf } from '../support/manual.ts';
import { keywordsOf } from '../support/surface.ts';

const files = [...filesOf(LIBRARY_PAGES, { changed: true }), ...filesOf(pageOf('modules.md'))];
const sources = files
  .filter(([path]) => /\.tsx?$/.test(path))
  .map(([path, code]) => parse(path, code));

const META_OF_FOLDER = {
  entities: 'entity',
  groups: 'entity',
  enums: 'enum',
  scopes: 'scope',
  screens: 'screen',
};
/** These mean the same wherever they stand, so one example serves. */
const ANYWHERE = [
  ...['$schema', '$id', 'description', 'title', 'type', 'enum', 'allOf', 'additionalProperties'],
  'x-renamed-from',
];

test('each keyword and format of the meta-schemas has an example', () => {
  const missing = new Set();
  const ajv = new Ajv({ strict: false, validateFormats: false, allErrors: true });
  ajv.addKeyword({
    keyword: 'x-shown',
    validate(name, value) {
      missing.delete(name);
      if (name.endsWith('/format')) missing.delete(`format ${value}`);
      return true;
    },
  });
  function mark(node, pointer) {
    if (typeof node !== 'object') return;
    const { properties = {}, ...rest } = node;
    for (const [key, child] of Object.entries(rest)) mark(child, `${pointer}/${key}`);
    for (const [key, child] of Object.entries(properties)) {
      mark(child, `${pointer}/${key}`);
      // It is another place's keyword, such as a rule's `each` in a guard.
      if (child.$ref?.endsWith(`/properties/${key}`)) continue;
      child['x-shown'] = ANYWHERE.includes(key) ? key : `${pointer}/${key}`;
      missing.add(child['x-shown']);
      if (key === 'format') child.enum.forEach((format) => missing.add(`format ${format}`));
    }
  }
  for (const path of listFiles(ROOT, 'schemas/meta')) {
    const meta = JSON.parse(readText(ROOT, path));
    mark(meta, meta.$id);
    ajv.addSchema(meta);
  }
  expect(missing).toContain('tiles.schema.json/additionalProperties/order');

  for (const [path, code] of files) {
    const meta = path.startsWith('schemas/') && META_OF_FOLDER[path.split('/')[1]];
    if (meta) ajv.validate(`${meta}.schema.json`, JSON.parse(code));
  }
  expect([...missing]).toEqual([]);
});

test('the pages name no keyword that does not exist', () => {
  const keywords = keywordsOf(ROOT);
  const named = LIBRARY_PAGES.flatMap(
    (page) => readText('/', page).match(/(?<=`)x-[a-z-]+(?=`)/g) ?? [],
  );
  expect(named.filter((name) => !keywords.includes(name))).toEqual([]);
});

test.each([
  ['defineHooks', 'api/core/types.ts', 'Hooks', []],
  // The generator fills these two in.
  ['defineFeature', 'api/core/types.ts', 'Feature', ['name', 'overrides']],
  ['defineJob', 'api/core/types.ts', 'Job', []],
  // The server sets it on the generated routes, the only ones that check the header.
  ['defineRoute', 'api/core/http/route.ts', 'Route', ['takesIfMatch']],
  ['defineScreen', 'admin/core/types.ts', 'Screen', []],
  ['defineAdminFeature', 'admin/core/types.ts', 'AdminFeature', []],
  ['paperKinds.provide', 'api/features/papers/kinds.ts', 'PaperKind', []],
])('each option of %s has an example', (definer, path, type, internal) => {
  const options = parse(path, readText(ROOT, path))
    .statements.filter(ts.isInterfaceDeclaration)
    .find(({ name }) => name.text === type)
    .members.filter((member) => !ts.getJSDocDeprecatedTag(member))
    .map(({ name }) => name.getText());
  const shown = callsOf(definer).flatMap((call) =>
    call.arguments.at(-1).properties.map(({ name }) => name.getText()),
  );
  expect(options.filter((name) => ![...shown, ...internal].includes(name))).toEqual([]);
});

test('each extension point has an example', () => {
  const points = ['api/core', 'api/platform', 'api/features']
    .flatMap((folder) => listFiles(ROOT, folder, '.ts'))
    .flatMap((path) => readText(ROOT, path).match(/\w+(?= =\s+defineExtensionPoint<)/g) ?? []);
  expect(points).toEqual(expect.arrayContaining(['erasers', 'paperKinds']));
  expect(points.filter((name) => callsOf(`${name}.provide`).length === 0)).toEqual([]);
});

function parse(path, code) {
  return ts.createSourceFile(path, code, ts.ScriptTarget.Latest, true);
}

function callsOf(callee) {
  const calls = [];
  function visit(node) {
    if (ts.isCallExpression(node) && node.expression.getText() === callee) calls.push(node);
    node.forEachChild(visit);
  }
  sources.forEach(visit);
  return calls;
}
