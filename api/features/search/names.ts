import {
  type Context,
  type Entity,
  IdSchema,
  LabelSchema,
  type Sql,
  Type,
  displayOf,
  raw,
} from 'makhbar/api';

/** A record, by its name. */
export const namedRecord = { id: IdSchema, display: LabelSchema };

/** Records of one entity, of which a reply may hold only the first. */
export const recordGroup = { resource: Type.String(), label: LabelSchema, total: Type.Integer() };

/** A row's name in both languages, as JSON. Unlike a whole record, it holds nothing private. */
export function nameOf({ app }: Context, entity: Entity, row = 't'): Sql {
  const [fr, ar] = (['fr', 'ar'] as const).map((language) =>
    displayOf(app.registry, entity, language, row),
  );
  return raw(`json_build_object('fr', ${fr}, 'ar', ${ar})`);
}
