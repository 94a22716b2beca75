import { expect, onTestFinished, test } from 'vitest';
import { checkGuards, createRegistry } from '../../api/core/registry.ts';
import { listFiles, readText } from '../../generator/files.ts';
import { generate } from '../../generator/generate.ts';
import { planFiles } from '../../generator/plan.ts';
import { readWorkspace } from '../../generator/schemas.ts';
import { createWorkspace, entitySchema, enumSchema, label } from '../support/workspace.ts';

const title = { type: 'string' };
const instant = { type: 'string', format: 'date-time' };
const state = { $ref: '../../enums/state.schema.json' };
const parts = { type: 'array', items: { properties: { price: { type: 'integer' } } } };
const workflow = (step) => ({
  field: 'state',
  initial: 0,
  transitions: { go: { label: label('go'), from: [0], to: 1, ...step } },
});

function workspaceWith(...schemas) {
  const workspace = createWorkspace([]);
  onTestFinished(workspace.remove);
  workspace.setSchemas(enumSchema('state', [0, 1]), ...schemas);
  return workspace;
}

const faultsOf = ({ root }) =>
  generate(root).then(
    () => [],
    (error) => error.faults ?? Promise.reject(error),
  );

test.each([
  [{ title: { type: 'strng' } }, {}, '/properties/title/type', 'Did you mean "string"?'],
  [
    { title: { ...title, 'x-serch': true } },
    {},
    '/properties/title/x-serch',
    'Did you mean "x-search"?',
  ],
  [
    { title: { ...title, 'x-label': { fr: 'Titre' } } },
    {},
    '/properties/title/x-label',
    'Expected: a label',
  ],
  [
    { title: { ...title, required: true } },
    {},
    '/properties/title/required',
    '"required": ["title"]',
  ],
  [{ title: { ...title, required: false } }, {}, '/properties/title/required', 'is optional'],
  [
    { by: { type: 'integer', 'x-references': 'user' } },
    {},
    '/properties/by/x-references',
    '{ "entity": "user" }',
  ],
  [{ kind: { enum: ['diesel'], default: 'Diesel' } }, {}, '/properties/kind/default', '"diesel"?'],
  ...[
    ['title != null and title != "x"', 'Write &&'],
    ['today() != null', 'without brackets'],
  ].map(([check, advice]) => [
    { title },
    { 'x-rules': [{ check, message: label('x') }] },
    '/x-rules/0/check',
    advice,
  ]),
  [{ title }, { 'x-display': 'title' }, '/x-display', '["title"]'],
  [{ title }, { 'x-menu': 'Build' }, '/x-menu', 'icon'],
  [{ title }, { 'x-search': 'no' }, '/x-search', 'true or false'],
  [{ due: { type: 'date' } }, {}, '/properties/due/type', '"type": "string", "format": "date"'],
  [{ scan: { type: 'file' } }, {}, '/properties/scan/type', '"type": "object", "format": "file"'],
  [
    { code: { ...title, 'x-number': 'DOC-{YYYY}-{n}' } },
    {},
    '/properties/code/x-number',
    '{year}, {month}',
  ],
  [
    { title, parts, total: { type: 'integer', 'x-total': { sum: 'price' } } },
    {},
    '/properties/total/x-total/sum',
    '"parts.price"',
  ],
  [{ Title: title }, {}, '/properties/Title', 'lower_snake_case'],
  [{ version: title }, {}, '/properties/version', 'Choose another.'],
  [{ title: { ...title, minimum: 1 } }, {}, '/properties/title/minimum', 'change the type'],
  [{ pages: { type: 'integer', default: 'x' } }, {}, '/properties/pages/default', 'accepts'],
  [
    { state: { $ref: '../../enums/stat.schema.json' } },
    {},
    '/properties/state/$ref',
    'Did you mean "state"?',
  ],
  [
    { next: { type: 'integer', 'x-references': { entity: 'bok' } } },
    {},
    '/properties/next/x-references/entity',
    'Did you mean "book"?',
  ],
  [{ title }, { required: ['titel'] }, '/required/0', 'Did you mean "title"?'],
  [
    { title: { ...title, 'x-private': true } },
    { 'x-display': ['title'] },
    '/x-display/0',
    'neither private',
  ],
  [
    { from: instant, until: instant },
    { 'x-rules': [{ noOverlap: ['from', 'until'] }] },
    '/x-rules/0/noOverlap',
    'Use the format "date".',
  ],
  [
    { from: instant, until: instant },
    { 'x-rules': [{ before: ['from', 'until'], message: label('early') }] },
    '/x-rules/0/message',
    'Remove "message".',
  ],
  [{ title }, { 'x-scopes': { team: 'team_id' } }, '/x-scopes/team', 'Declare it first.'],
  [{ title }, { 'x-grants': { clerk: { read: 'team' } } }, '/x-grants/clerk/read', 'x-scopes'],
  [
    { title },
    { 'x-grants': { clerk: { raed: 'all' } } },
    '/x-grants/clerk/raed',
    'Did you mean "read"?',
  ],
  [{ title }, { 'x-menu': { section: 'project', icon: 'Nope' } }, '/x-menu/icon', 'Material icon'],
  [
    { state },
    {
      'x-workflow': {
        field: 'state',
        initial: 0,
        transitions: { go: { label: label('go'), from: [0], to: 7 } },
      },
    },
    '/x-workflow/transitions/go/to',
    'Use one of: 0, 1.',
  ],
])(
  'fault %# is reported with its file, pointer and a suggestion',
  async (properties, rest, pointer, suggestion) => {
    expect(await faultsOf(workspaceWith(entitySchema('book', properties, rest)))).toEqual([
      {
        file: 'schemas/entities/test/book.schema.json',
        pointer,
        message: expect.any(String),
        suggestion: expect.stringContaining(suggestion),
      },
    ]);
  },
);

test('every fault comes at once, and nothing is written', async () => {
  const workspace = workspaceWith(
    entitySchema('book', { title }, { required: ['a'], 'x-columns': ['b'] }),
    entitySchema('shelf', { name: { type: 'text' } }),
  );
  workspace.write('schemas/entities/test/torn.schema.json', '{ "a": ');
  expect((await faultsOf(workspace)).map(({ pointer }) => pointer).sort()).toEqual([
    '/',
    '/properties/name/type',
    '/required/0',
    '/x-columns/0',
  ]);
  expect(listFiles(workspace.root, '.').filter((path) => !path.includes('schemas'))).toEqual([]);
});

test.each([
  ['{\n  "a": ",}",\n}', 'the comma at line 2, column 12'],
  ['{\r\n  "a": [1, ]\r\n}', 'the comma at line 2, column 10'],
  ['{\n  "a": 1\n  "b": 2,\n}', 'at line 3, column 3.'],
])('bad syntax %# is located by line and column', async (text, where) => {
  const workspace = workspaceWith();
  workspace.write('schemas/entities/torn.json', text);
  expect(await faultsOf(workspace)).toMatchObject([{ message: expect.stringContaining(where) }]);
});

test('a document’s column is suggested as it is written, without braces', async () => {
  const invoice = { label: label('x'), number: '{n}', body: [{ table: ['parts'] }] };
  const schema = entitySchema('book', { title, parts }, { 'x-documents': { invoice } });
  expect(await faultsOf(workspaceWith(schema))).toContainEqual(
    expect.objectContaining({ suggestion: 'Name a column: "parts.price".' }),
  );
});

test('a misplaced file and double braces draw warnings, and are still accepted', async () => {
  const done = { on: 'go', mail: 'email', subject: '{{title}} is ready', body: '{title}' };
  const { root, write } = workspaceWith(
    entitySchema(
      'book',
      {
        title: { $ref: '../../shared.json#/$defs/title' },
        state,
        email: { ...title, format: 'email' },
      },
      { 'x-workflow': workflow({}), 'x-triggers': { done } },
    ),
  );
  write('schemas/van.schema.json', entitySchema('van', { title }));
  write('schemas/shared.json', { $defs: { title } });
  write('schemas/groups/unused.schema.json', {});
  const warnings = [];
  await planFiles(root, [], { warn: (message) => warnings.push(message) });
  expect(warnings).toEqual([
    expect.stringMatching(/^schemas\/van.schema.json is ignored.*schemas\/entities\//),
    expect.stringMatching(/#\/x-triggers\/done\/subject\n.*Write \{title\}\./),
  ]);
});

test('a misspelt choice in SQL, and two roles that look alike, draw warnings', async () => {
  const properties = { title, kind: { enum: ['approved', 'draft', "l'an"] } };
  const unique = (where) => ({ fields: ['title'], where });
  const reads = (role) => ({ 'x-grants': { [role]: { read: 'all' } } });
  const { root } = workspaceWith(
    entitySchema('book', properties, {
      'x-unique': [
        unique("kind = 'aproved'"),
        unique("{row}.kind in ('draft', 'approved') and title <> 'x' or kind = 'l''an'"),
      ],
      ...reads('dispacher'),
    }),
    entitySchema('van', { title }, reads('dispatcher')),
    entitySchema('shelf', properties, {
      'x-current': "exists (select from book where kind = 'other')",
      'x-grants': { level1: { read: 'all' }, level2: { read: 'all' } },
    }),
    entitySchema('trip', { title }, reads('dispatcher')),
  );
  const warnings = [];
  await planFiles(root, [], { warn: (message) => warnings.push(message) });
  expect(warnings).toEqual([
    expect.stringMatching(
      /book.schema.json#\/x-grants\/dispacher\n.*"dispatcher" become two roles/,
    ),
    expect.stringMatching(/#\/x-unique\/0\/where\n.*Did you mean "approved"\?/),
  ]);
});

test('a misspelt guard is named, with those of the schema and of the hooks', async () => {
  const guards = { has_parts: { check: 'size(parts) > 0', message: label('x') } };
  const steps = { ...workflow({ guards: ['has_parts', 'has_plat'] }), guards };
  const { root } = workspaceWith(
    entitySchema('book', { title, state, parts }, { 'x-workflow': steps }),
  );
  const entities = (await readWorkspace(root)).project.entities.map(({ model, storage }) => ({
    ...model,
    ...storage,
  }));
  const registry = createRegistry({ entities, features: [], menu: [] });
  const hooks = () => [{ guards: { has_plate: () => undefined } }];
  expect(() => checkGuards({ ...registry, hooks })).toThrow(
    /^The guard "has_plat" of book .*x-workflow.*hook.*: complete, has_parts, has_plate\.$/,
  );
});

test('output depends on the schemas alone, even when they are saved with a byte-order mark', async () => {
  const schema = entitySchema('book', { title, state });
  const marked = workspaceWith();
  marked.write(
    'schemas/entities/test/book.schema.json',
    `\ufeff${JSON.stringify(schema, null, 4).replaceAll('\n', '\r\n')}`,
  );
  expect(await planFiles(marked.root)).toEqual(await planFiles(workspaceWith(schema).root));
});

test('a check names edited and left-over files, and changes neither', async () => {
  const { root, write } = workspaceWith(entitySchema('book', { title }));
  await generate(root);
  write('api/generated/entities/book.ts', 'edited');
  write('api/generated/entities/gone.ts', 'left over');
  expect(await generate(root, { check: true })).toEqual([
    'api/generated/entities/gone.ts',
    'api/generated/entities/book.ts',
  ]);
  expect(readText(root, 'api/generated/entities/book.ts')).toBe('edited');
});
