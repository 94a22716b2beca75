import { quoteName } from 'makhbar/model';
import { valueOf } from '../../api/core/records/expressions.ts';
import { ownConditionsOf } from '../../generator/build/rules.ts';
import type { Place } from '../../generator/faults.ts';
import type { Entity, Project } from '../../generator/project.ts';

/** SQL that a schema holds as text, within a query that reads no row. */
export interface SchemaQuery {
  place: Place;
  text: string;
}

export function schemaQueries({ entities }: Project): SchemaQuery[] {
  return entities.flatMap((entity) => [...computedValues(entity), ...conditions(entity)]);
}

/** Reports each query that the database refuses to its place. */
export async function tryQueries(
  run: (text: string) => Promise<unknown>,
  queries: SchemaQuery[],
): Promise<void> {
  for (const { place, text } of queries) {
    await run(text).catch(({ message, hint }: Error & { hint?: string }) =>
      place.report(
        `This SQL does not fit the tables: ${message}.`,
        hint ?? 'Correct it. If a field was renamed, use its new name.',
      ),
    );
  }
}

function computedValues({ model, storage, declared }: Entity): SchemaQuery[] {
  return declared
    .filter(({ field }) => storage.computed[field.name])
    .map(({ field, schema, place }) => ({
      place: schema['x-computed'] ? place.at('x-computed') : place,
      text: `select ${valueOf({ ...model, ...storage }, field)} from ${quoteName(model.name)} t limit 0`,
    }));
}

function conditions(entity: Entity): SchemaQuery[] {
  return ownConditionsOf(entity).map(([place, where]) => ({
    place,
    text: `select from ${quoteName(entity.schema.$id)} t where (${where.replaceAll('{row}', 't')}) limit 0`,
  }));
}
