import fc from 'fast-check';
import { expect, test } from 'vitest';
import { entitySchema, enumSchema } from '../support/workspace.ts';
import { migrationBench } from './support.ts';

const { query, fresh, structure } = await migrationBench();

/** Each kind: its schema, a value, and the wider kind with what the value becomes. */
const KINDS = {
  text: {
    schema: { type: 'string', 'x-search': true },
    value: 'Béjaïa',
    wider: ['long', 'Béjaïa'],
  },
  long: { schema: { type: 'string', format: 'long-text' }, value: 'نص' },
  integer: { schema: { type: 'integer', minimum: 0 }, value: 7, wider: ['money', '7.00'] },
  money: { schema: { type: 'string', format: 'money' }, value: '12.50', wider: ['long', '12.50'] },
  date: {
    schema: { type: 'string', format: 'date' },
    value: '2020-08-02',
    wider: ['instant', '2020-08-01T23:00:00.000Z'],
  },
  instant: { schema: { type: 'string', format: 'date-time' }, value: '2020-08-02T10:00:00.000Z' },
  boolean: { schema: { type: 'boolean' }, value: true },
  choice: { schema: { $ref: '../../enums/colour.schema.json' }, value: 1 },
  reference: { schema: { type: 'integer' }, value: 1 },
  references: { schema: { type: 'array' }, value: 1 },
};

const CHANGES = {
  addEntity: (world) =>
    world.entities.push({
      name: world.name('e'),
      fields: [{ name: world.name('f'), kind: 'text' }],
    }),
  addField: (world, entity, _, { kind, other }) =>
    entity.fields.push({ name: world.name('f'), kind, target: pick(world.entities, other) }),
  renameEntity: (world, entity) =>
    Object.assign(entity, { from: entity.applied, name: world.name('e') }),
  renameField: (world, _, field) =>
    Object.assign(field, { from: field.applied, name: world.name('f') }),
  removeField(world, entity, field) {
    if (entity.fields.length > 1) entity.fields.splice(entity.fields.indexOf(field), 1);
    world.removed.push(field.applied);
  },
  widen(_, __, field) {
    const [kind, value] = KINDS[field.kind].wider ?? [];
    if (kind && !field.widened)
      Object.assign(field, { kind, widened: true }, field.applied && { value });
  },
  toggleRequired: (_, __, field) => Object.assign(field, { required: !field.required }),
  toggleUnique: (_, __, field) => Object.assign(field, { unique: !field.unique }),
  addValue: (world) => world.colours.push(world.colours.length + 1),
};

const change = fc.record({
  what: fc.constantFrom(...Object.keys(CHANGES), 'addField', 'addField', 'renameField', 'widen'),
  kind: fc.constantFrom(...Object.keys(KINDS)),
  entity: fc.nat(20),
  field: fc.nat(20),
  other: fc.nat(20),
});

test('random schema changes on a filled database give a fresh build’s structure, and keep the data', async () => {
  const rounds = fc.array(fc.array(change, { minLength: 2, maxLength: 6 }), {
    minLength: 3,
    maxLength: 4,
  });
  await fc.assert(
    fc.asyncProperty(rounds, async (plan) => {
      const world = startingWorld();
      const { apply } = await fresh();
      for (const round of [[], ...plan]) {
        for (const step of round) {
          const entity = pick(world.entities, step.entity);
          CHANGES[step.what](world, entity, pick(entity.fields, step.field), step);
        }
        await apply(schemasOf(world), allowedLosses(world));
        await fillAndCheck(world);
      }
      const evolved = await structure();
      await (await fresh()).apply(schemasOf(world));
      expect(evolved).toEqual(await structure());
    }),
    { seed: 2026, numRuns: 12, endOnFailure: true },
  );
}, 300_000);

function pick(list, index) {
  return list[index % list.length];
}

function startingWorld() {
  let count = 0;
  const world = {
    name: (prefix) => `${prefix}${count++}`,
    colours: [1],
    entities: [],
    removed: [],
  };
  CHANGES.addEntity(world);
  CHANGES.addEntity(world);
  Object.keys(KINDS).forEach((kind, index) =>
    CHANGES.addField(world, pick(world.entities, index), null, { kind, other: index + 1 }),
  );
  return world;
}

function schemasOf({ entities, colours }) {
  const isLink = ({ kind }) => kind.startsWith('reference');
  const property = (field) => ({
    ...KINDS[field.kind].schema,
    'x-renamed-from': field.from,
    ...(isLink(field)
      ? { 'x-references': { entity: field.target.name } }
      : { 'x-unique': field.unique, 'x-backfill': KINDS[field.kind].value }),
  });
  return [
    enumSchema('colour', colours),
    ...entities.map(({ name, from, fields }) =>
      entitySchema(name, Object.fromEntries(fields.map((field) => [field.name, property(field)])), {
        'x-renamed-from': from,
        required: fields
          .filter((field) => field.required && !isLink(field))
          .map((field) => field.name),
      }),
    ),
  ];
}

/** Only the fields that were removed on purpose. */
function allowedLosses({ entities, removed }) {
  return entities.flatMap(({ name, applied }) =>
    removed.flatMap((field) => [`${name}.${field}`, `${applied}__${field}`]),
  );
}

/** Each table has one row. New fields get a value; older ones must still hold theirs. */
async function fillAndCheck({ entities }) {
  for (const { name, fields } of entities.filter((entity) => !entity.applied)) {
    const plain = fields.filter(({ kind }) => !kind.startsWith('reference'));
    await query(
      `insert into ${name} (${['version', ...plain.map((field) => field.name)]}) values (${['1', ...plain.map((_, at) => `$${at + 1}`)]})`,
      plain.map(({ kind }) => KINDS[kind].value),
    );
  }
  for (const entity of entities) {
    for (const field of entity.fields) {
      const [table, column] =
        field.kind === 'references'
          ? [`${entity.name}__${field.name}`, 'target_id']
          : [entity.name, field.name];
      if (!field.applied) {
        field.value = KINDS[field.kind].value;
        await query(
          field.kind === 'references'
            ? `insert into ${table} values (1, 0, $1)`
            : `update ${table} set ${column} = $1`,
          [field.value],
        );
      }
      expect(await query(`select ${column} as value from ${table}`)).toEqual([
        { value: field.value },
      ]);
      Object.assign(field, { applied: field.name, widened: false });
    }
    entity.applied = entity.name;
  }
}
