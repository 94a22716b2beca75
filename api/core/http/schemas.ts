import type { Readable } from 'node:stream';
import { type TSchema, type TUnsafe, Type } from '@sinclair/typebox';
import {
  type BaseRecord,
  type EnumSchemaOf,
  FILE_SCHEMA,
  type Field,
  type FileValue,
  ID_SCHEMA,
  type Input,
  type JsonSchema,
  LABEL_SCHEMA,
  LANGUAGES,
  type Label,
  type Language,
  enumSchema,
  fieldsNamed,
  inputSchema,
  isValues,
  recordSchema,
} from 'makhbar/model';
import type { Entity } from '../entity.ts';
import { embedsOf } from '../records/embeds.ts';

const COMPONENTS = '#/components/schemas/';

/** Named schemas: as the OpenAPI document shows them, and spelt out for validating and replying. */
const named = new Map<string, { documented: () => JsonSchema; whole: () => JsonSchema }>();

/** Gives a schema a name in the OpenAPI document, and returns a reference to it. */
export function component<Schema extends TSchema>(
  name: string,
  schema: Schema,
): TUnsafe<Schema['static']> {
  return register(name, () => schema);
}

/** A named schema that describes and checks nothing, and so may refer to itself. */
export function documentedOnly(
  name: string,
  build: (enumOf: EnumSchemaOf) => JsonSchema,
): JsonSchema {
  named.set(name, { documented: () => build(namedEnum), whole: () => ({}) });
  return { $ref: COMPONENTS + name };
}

export const IdSchema = Type.Unsafe<number>(ID_SCHEMA);
export const IdParams = Type.Object({ id: IdSchema });
export const VersionSchema = Type.Integer({
  description: 'The version that you read. A newer one answers 409.',
});
export const LabelSchema = component('Label', Type.Unsafe<Label>(LABEL_SCHEMA));
export const LanguageParameter = Type.Optional(
  Type.Unsafe<Language>({
    type: 'string',
    enum: [...LANGUAGES],
    description: 'That of `Accept-Language` by default.',
  }),
);
export const FileSchema = component('File', Type.Unsafe<FileValue>(FILE_SCHEMA));
export const BinarySchema = Type.Unsafe<Readable | Buffer | string>({
  type: 'string',
  format: 'binary',
});
export const DoneSchema = component('Done', Type.Object({ done: Type.Boolean() }));

export const ErrorSchema = component(
  'Error',
  Type.Object(
    {
      code: Type.String(),
      message: Type.String(),
      errors: Type.Optional(
        Type.Unsafe<Record<string, string>>({
          type: 'object',
          additionalProperties: { type: 'string' },
        }),
      ),
      labels: Type.Optional(
        Type.Unsafe<Record<string, string>>({
          type: 'object',
          additionalProperties: { type: 'string' },
          description: 'What the fields in `errors` are called, when they belong to a record.',
        }),
      ),
      operation: Type.Optional(
        Type.Integer({ description: 'Which operation of a batch failed, from 0.' }),
      ),
    },
    {
      examples: [
        {
          code: 'invalid',
          message: 'Some fields need correcting.',
          errors: { name: 'This field is required.' },
        },
      ],
    },
  ),
);

/** Not the target's own schema: records that refer to each other would make endless examples. */
const EmbeddedSchema = documentedOnly('EmbeddedRecord', () => ({
  description: 'Given with `embed`: a record of the resource in `x-references`, or null.',
  type: ['object', 'null'],
  properties: { id: ID_SCHEMA },
  additionalProperties: true,
}));

export function nullable<Schema extends TSchema>(schema: Schema): TUnsafe<Schema['static'] | null> {
  return Type.Unsafe(
    schema.type
      ? { ...schema, type: [schema.type, 'null'] }
      : { anyOf: [schema, { type: 'null' }] },
  );
}

export function recordOf<Row extends BaseRecord>(entity: Entity<Row>): TUnsafe<Row> {
  return register(`${typeName(entity.name)}Record`, (enumOf) => {
    const schema = aliased(withTargets(recordSchema(entity, enumOf), entity.fields), entity.fields);
    return enumOf === namedEnum ? withEmbeds(schema, entity) : schema;
  });
}

/** The writable fields of an entity, or only those named. */
export function inputOf<Row extends BaseRecord>(
  entity: Entity<Row>,
  only?: { name: string; fields: string[] },
): TUnsafe<Input<Row>> {
  const fields =
    only?.fields.flatMap((name) => fieldsNamed(entity, name)) ??
    entity.fields.filter((field) => !field.readOnly);
  return register(`${typeName(entity.name)}${typeName(only?.name ?? '')}Input`, (enumOf) => {
    const { properties } = aliased(withTargets(inputSchema(fields, enumOf), fields), fields);
    return {
      type: 'object',
      properties: { ...(properties as JsonSchema), version: VersionSchema },
    };
  });
}

/** The named schemas that a document refers to, directly or not. */
export function componentsOf(
  document: unknown,
  found: Record<string, JsonSchema> = {},
): Record<string, JsonSchema> {
  for (const [, name = ''] of JSON.stringify(document).matchAll(
    /"#\/components\/schemas\/(\w+)"/g,
  )) {
    if (name in found) continue;
    found[name] = named.get(name)?.documented() ?? {};
    componentsOf(found[name], found);
  }
  return found;
}

/** A schema with its references spelt out. */
export function expand(schema: unknown): unknown {
  if (Array.isArray(schema)) return schema.map(expand);
  if (!isValues(schema)) return schema;
  if (typeof schema.$ref === 'string')
    return expand(named.get(schema.$ref.replace(COMPONENTS, ''))?.whole());
  return Object.fromEntries(Object.entries(schema).map(([key, value]) => [key, expand(value)]));
}

export function typeName(name: string): string {
  return name.replace(/(?:^|[_-])(.)/g, (_, letter: string) => letter.toUpperCase());
}

/** Names the resource that each reference leads to, in child lists too. */
function withTargets(schema: JsonSchema, fields: Field[]): JsonSchema {
  const properties = { ...(schema.properties as Record<string, JsonSchema>) };
  for (const { name, reference, fields: columns } of fields) {
    const own = properties[name];
    if (reference) properties[name] = { ...own, 'x-references': reference.resource };
    if (columns && isValues(own?.items))
      properties[name] = { ...own, items: withTargets(own.items, columns) };
  }
  return { ...schema, properties };
}

function withEmbeds(schema: JsonSchema, entity: Entity): JsonSchema {
  const embeds = [...embedsOf(entity)].map(([name, { kind, reference }]) => [
    name,
    {
      ...(kind === 'references' ? { type: 'array', items: EmbeddedSchema } : EmbeddedSchema),
      'x-references': reference?.resource,
    },
  ]);
  return {
    ...schema,
    properties: { ...(schema.properties as JsonSchema), ...Object.fromEntries(embeds) },
  };
}

/** Adds each field's former names, as deprecated copies of it. */
function aliased(schema: JsonSchema, fields: Field[]): JsonSchema {
  const properties = { ...(schema.properties as Record<string, JsonSchema>) };
  const required = schema.required as string[] | undefined;
  const copies = fields.flatMap(({ name, aliases = [] }) =>
    aliases.map((alias) => ({ name, alias })),
  );
  for (const { name, alias } of copies)
    properties[alias] = { ...properties[name], deprecated: true, description: `Use \`${name}\`.` };
  const present = copies.filter(({ name }) => required?.includes(name)).map(({ alias }) => alias);
  return { ...schema, properties, ...(required && { required: [...required, ...present] }) };
}

function register<Static>(
  name: string,
  build: (enumOf: EnumSchemaOf) => JsonSchema,
): TUnsafe<Static> {
  named.set(name, { documented: () => build(namedEnum), whole: () => build(enumSchema) });
  return Type.Unsafe<Static>({ $ref: COMPONENTS + name });
}

const namedEnum: EnumSchemaOf = (enumeration) => {
  const description = enumeration.values
    .map(({ value, label }) => `${value}: ${label.en ?? label.fr}`)
    .join('; ');
  return {
    $ref: register(`${typeName(enumeration.name)}Enum`, () => ({
      ...enumSchema(enumeration),
      description,
    })).$ref,
  };
};

/** The properties of a record that a reply gives by its name. */
export const namedRecord = { id: IdSchema, display: LabelSchema };

/** The properties of a group of records of one entity, of which a reply may hold only the first. */
export const recordGroup = { resource: Type.String(), label: LabelSchema, total: Type.Integer() };
