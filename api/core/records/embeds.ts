import { BASE_FIELDS, type Field } from 'makhbar/model';
import { perEntity } from '../entity.ts';

/** The names that a record has without `embed`. */
export const ownNamesOf = perEntity(
  ({ fields }) =>
    new Set([
      ...[...BASE_FIELDS, ...fields].flatMap(({ name, aliases = [] }) => [name, ...aliases]),
      'display',
      'allowed',
    ]),
);

/**
 * An entity's references, by the name that `embed` gives their records: `author` for
 * `author_id`, `roles` for `role_ids`. Where that name is taken, it is `tags_records`.
 */
export const embedsOf = perEntity((entity) => {
  const embeds = new Map<string, Field>();
  const isFree = (name: string): boolean =>
    !ownNamesOf(entity).has(name) &&
    !embeds.has(name) &&
    !entity.fields.some(({ pair }) => pair === name);
  for (const field of entity.fields.filter(({ reference }) => reference)) {
    for (const name of [field.name, ...(field.aliases ?? [])]) {
      const short = name.replace(/_id(s?)$/, '$1');
      const long = `${name}_${field.kind === 'references' ? 'records' : 'record'}`;
      const free = [short, long].find(isFree);
      if (free) embeds.set(free, field);
    }
  }
  return embeds;
});
