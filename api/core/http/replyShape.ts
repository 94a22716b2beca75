// What `embed` and `fields` ask of a reply.
import { type TObject, type TOptional, type TString, Type } from '@sinclair/typebox';
import { type Field, fieldsNamed } from 'makhbar/model';
import type { Entity } from '../entity.ts';
import { invalidField } from '../errors.ts';
import { LIMITS } from '../limits.ts';
import { currentName } from '../records/aliases.ts';
import { embedsOf, ownNamesOf } from '../records/embeds.ts';
import { texts } from '../texts.ts';
import type { Registry } from '../types.ts';
import { parseNames } from './listQuery.ts';

export interface ReplyShape {
  entity: Entity;
  /** Every field when absent. */
  fields?: Set<string>;
  embeds: Map<string, { link: Field; shape: ReplyShape }>;
}

type ShapeParameters = TObject<Record<'embed' | 'fields', TOptional<TString>>>;

export function shapeParametersOf(entity: Entity, registry: Registry): ShapeParameters {
  const names = embedNamesOf(registry, entity);
  return Type.Object({
    embed: Type.Optional(
      Type.String({
        description: `JSON: the referenced records to add. Here: ${names.map((name) => `\`${name}\``).join(', ') || 'none'}.`,
        examples: [JSON.stringify(names.slice(0, 1))],
      }),
    ),
    fields: Type.Optional(
      Type.String({
        description: 'JSON: the only fields to give beside `id`, required or not.',
        examples: ['["display"]'],
      }),
    ),
  });
}

/** Nothing, when the request asks for plain records. */
export function parseShape(
  registry: Registry,
  entity: Entity,
  query: { embed?: string; fields?: string },
): ReplyShape | undefined {
  const embed = parseNames('embed', query.embed) ?? [];
  const fields = parseNames('fields', query.fields);
  if (embed.length === 0 && !fields) return undefined;
  const root: ReplyShape = { entity, embeds: new Map() };
  for (const path of embed) addEmbed(registry, root, path.split('.'));
  if (countEmbeds(root) > LIMITS.embeds)
    throw invalidField('embed', texts.pastLimit, { limit: LIMITS.embeds });
  if (fields?.length === 0) root.fields = new Set(['id']);
  for (const path of fields ?? []) addField(root, path);
  return root;
}

/** The fields whose values a reply of this shape gives away, when it does not give them all. */
export function shownFields(shape?: ReplyShape): string[] | undefined {
  if (!shape?.fields) return undefined;
  return [
    ...[...shape.fields].map((name) => currentName(shape.entity, name)),
    ...[...shape.embeds.values()].map(({ link }) => link.name),
  ];
}

function addEmbed(registry: Registry, root: ReplyShape, names: string[]): void {
  if (names.length > LIMITS.embedDepth)
    throw invalidField('embed', texts.pastLimit, { limit: LIMITS.embedDepth });
  let shape = root;
  for (const name of names) {
    const embed = shape.embeds.get(name) ?? embedOf(registry, shape.entity, name);
    if (!embed) {
      const known = embedNamesOf(registry, shape.entity).join(', ');
      throw invalidField('embed', known ? texts.unknownAmong : texts.unknownName, {
        name,
        names: known,
      });
    }
    shape.embeds.set(name, embed);
    shape = embed.shape;
  }
}

function embedNamesOf(registry: Registry, entity: Entity): string[] {
  return [...embedsOf(entity).keys()].filter((name) => embedOf(registry, entity, name));
}

function embedOf(
  registry: Registry,
  entity: Entity,
  name: string,
): { link: Field; shape: ReplyShape } | undefined {
  const link = embedsOf(entity).get(name);
  const target = link?.reference && registry.entity(link.reference.entity);
  if (!link || !target?.operations.includes('read')) return undefined;
  return { link, shape: { entity: target, embeds: new Map() } };
}

function countEmbeds({ embeds }: ReplyShape): number {
  return [...embeds.values()].reduce((sum, { shape }) => sum + 1 + countEmbeds(shape), 0);
}

function addField(shape: ReplyShape, path: string): void {
  const [first = '', ...rest] = path.split('.');
  const embedded = shape.embeds.get(first)?.shape;
  if (embedded && rest.length > 0) return addField(embedded, rest.join('.'));
  if (!embedded && embedsOf(shape.entity).has(first))
    throw invalidField('fields', texts.notEmbedded, { name: first });
  const isKnown = embedded !== undefined || ownNamesOf(shape.entity).has(path);
  const names = isKnown ? [path] : fieldsNamed(shape.entity, first).map(({ name }) => name);
  if (names.length === 0 || rest.length > 0)
    throw invalidField('fields', texts.unknownName, { name: path });
  shape.fields = new Set([...(shape.fields ?? ['id']), ...names]);
}
