import { type Field, findField, splitListKey } from 'makhbar/model';
import type { Place } from '../faults.ts';
import type { Entity } from '../project.ts';
import { layoutNamesOf, namesOf } from './fieldNames.ts';

/** Checks the names in `x-page`. A tab's key without a dot may be a feature's, so it is let be. */
export function checkPage(entity: Entity, all: Entity[]): void {
  const { model } = entity;
  const {
    picture,
    subtitle = [],
    figures = [],
    facts = [],
    tabs = [],
    history = [],
  } = model.page ?? {};
  const place = entity.place.at('x-page');
  const fields = layoutNamesOf(model.fields);
  const lists = model.related.map(({ resource, field }) => `${resource}.${field}`);
  const files = namesOf(model.fields.filter(({ kind }) => kind === 'file'));
  if (picture) place.at('picture').expect('file field', picture, files);
  const expectAll = (keyword: string, names: string[], kind: string, known: string[]): void =>
    names.forEach((name, index) => place.at(keyword, index).expect(kind, name, known));
  expectAll('subtitle', subtitle, 'field', fields);
  expectAll('facts', facts, 'field', fields);
  expectAll('figures', figures, 'field or tab', [...fields, ...lists, ...tabs]);
  expectAll('tabs', tabs, 'related list', [...lists, ...tabs.filter((key) => !key.includes('.'))]);
  history.forEach((key, index) => checkHistory(key, entity, all, place.at('history', index)));
}

function checkHistory(key: string, entity: Entity, all: Entity[], place: Place): void {
  const [resource, path] = splitListKey(key);
  let reached = all.find(({ model }) => model.resource === resource);
  for (const name of path.split('.')) {
    const field: Field | undefined = reached && findField(reached.model, name);
    reached = field?.readRight
      ? undefined
      : all.find(({ model }) => model.name === field?.reference?.entity);
  }
  if (reached !== entity)
    place.report(
      `"${key}" does not lead to this entity.`,
      'Write a resource and its open references, such as "loans.book_id".',
    );
}
