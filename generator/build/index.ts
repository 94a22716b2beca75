import { type EntityModel, type Field, fieldsNamed, isText } from 'makhbar/model';
import { namedConstraints } from '../database/constraints.ts';
import type { DeclaredEntity, DeclaredScope, Entity, Project } from '../project.ts';
import type { Sources } from '../sources.ts';
import { buildAccountField, buildActions, buildGrants } from './access.ts';
import { buildDocuments } from './documents.ts';
import { buildEnumerations } from './enumerations.ts';
import { buildFields } from './fields.ts';
import { buildLayout } from './layout.ts';
import { buildMenu } from './menu.ts';
import { checkNumberings } from './numbering.ts';
import { checkPage } from './page.ts';
import { buildPublication } from './publication.ts';
import { withNamedRoles } from './roles.ts';
import { buildRules } from './rules.ts';
import { listScopes, withScopes } from './scopeList.ts';
import { buildScopes } from './scopes.ts';
import { buildSheet } from './sheet.ts';
import { buildTiles } from './tiles.ts';
import { writeTotals } from './totals.ts';
import { addTranslations } from './translations.ts';
import { buildTriggers } from './triggers.ts';
import { buildGuards, buildWorkflow } from './workflow.ts';

export const RESERVED_ENTITIES = ['index', 'knex_migrations', 'knex_migrations_lock'];
export const RESERVED_RESOURCES = ['api', 'assets', 'auth', 'files', 'login', 'error', 'me'];

/** Resolves the schemas into one model, reporting each fault to its place. */
export function buildProject(written: Sources): Project {
  const sources = withNamedRoles(written);
  const scopes = listScopes(sources);
  const enumerations = buildEnumerations(sources).map((one) => withScopes(one, scopes));
  const declared = sources.entities
    .map(({ schema, place }) => ({
      schema,
      place,
      declared: buildFields(schema, place, { sources, enumerations, entity: schema.$id }),
    }))
    .sort((a, b) => Number(a.schema.$id > b.schema.$id) - Number(a.schema.$id < b.schema.$id));
  checkDistinct(declared, '$id', RESERVED_ENTITIES);
  checkDistinct(declared, 'x-resource', RESERVED_RESOURCES);
  writeTotals(declared);
  checkNumberings(declared);
  const entities = declared.map((entity) => buildEntity(entity, declared, sources, scopes));
  entities.forEach((entity) => checkNameEnds(entity, entities));
  entities.forEach((entity) => checkPage(entity, entities));
  for (const entity of entities) entity.storage.tiles = buildTiles(entity, entities, sources);
  for (const entity of entities) {
    const publication = buildPublication(entity, entities);
    entity.storage.publication = publication;
    entity.model.published = publication && { fields: publication.fields, path: publication.path };
  }
  return {
    entities,
    enumerations,
    catalogues: sources.catalogues,
    menu: buildMenu(sources, entities, scopes),
  };
}

function buildEntity(
  entity: DeclaredEntity,
  all: DeclaredEntity[],
  sources: Sources,
  known: DeclaredScope[],
): Entity {
  const model = buildModel(entity, all);
  const { schema, place } = entity;
  const actions = buildActions(entity, model, all);
  const computed = buildComputed(entity);
  const scopes = buildScopes(entity, all, computed, known);
  const rowsOf = (name: string): Sources['catalogues'][number]['rows'] | undefined =>
    sources.catalogues.find((catalogue) => catalogue.name === name)?.rows;
  const catalogue = schema['x-catalogue'];
  if (catalogue) {
    const names = [...sources.catalogues.map(({ name }) => name), ...sources.broken];
    place.at('x-catalogue', 'name').expect('catalogue', catalogue.name, names);
    const keys = ['id', ...model.fields.map(({ name }) => name)];
    if (catalogue.key) place.at('x-catalogue', 'key').expect('field', catalogue.key, keys);
    addTranslations(model.fields, rowsOf(catalogue.name) ?? []);
  }
  const storage = {
    actions,
    scopes,
    accountField: buildAccountField(entity, all),
    grants: buildGrants(entity, { actions, scopes }),
    constraints: namedConstraints(entity).map(({ name, kind, fields, per, partial }) => ({
      name,
      kind,
      fields,
      per,
      partial,
    })),
    computed,
    current: schema['x-current']?.replaceAll('{date}', 'current_date'),
    inForce: schema['x-current']?.includes('{date}') ? schema['x-current'] : undefined,
    unsearched: schema['x-search'] === false || undefined,
    sheet: buildSheet(entity),
    guards: buildGuards(entity),
    triggers: buildTriggers(entity, model, all),
    catalogue: catalogue?.key
      ? { key: catalogue.key, rows: rowsOf(catalogue.name) ?? [] }
      : undefined,
  };
  return { ...entity, model, storage };
}

/** The SQL of each computed field, with that of the earlier ones which it names. */
function buildComputed({ declared }: DeclaredEntity): Record<string, string> {
  const computed: Record<string, string> = {};
  for (const { field, schema, place } of declared) {
    if (!schema['x-computed']) continue;
    computed[field.name] = schema['x-computed']
      .replaceAll('{language}', field.name.slice(-2))
      .replace(/\{row\.(\w+)\}/g, (_, name: string) => {
        place.at('x-computed').expect('earlier computed field', name, Object.keys(computed));
        return `(${computed[name]})`;
      });
  }
  return computed;
}

function buildModel(entity: DeclaredEntity, all: DeclaredEntity[]): EntityModel {
  const { schema } = entity;
  const fields = entity.declared.map(({ field }) => field);
  const workflow = buildWorkflow(entity);
  const state = fields.find(({ name }) => name === workflow?.field);
  if (state) Object.assign(state, { readOnly: true, required: true, default: workflow?.initial });
  const layout = buildLayout(entity, all);
  if (!fields.some((field) => field.search)) {
    const naming = layout.display.flatMap((name) => fieldsNamed({ fields }, name));
    for (const field of naming.filter(isSearchable)) field.search = true;
  }
  const operations = schema['x-operations'] ?? ['read', 'create', 'update', 'delete'];
  const hasTrash = all.some((other) => other.schema.$id === 'trash_item');
  return {
    name: schema.$id,
    resource: schema['x-resource'],
    label: schema['x-label'],
    plural: schema['x-plural'] ?? schema['x-label'],
    help: schema['x-help'],
    operations,
    draft: schema['x-complete'] && true,
    fields,
    rules: buildRules(entity),
    ...layout,
    page: schema['x-page'],
    trash: (hasTrash && operations.includes('delete') && schema['x-trash'] !== false) || undefined,
    workflow,
    documents: buildDocuments(entity, all),
  };
}

function isSearchable(field: Field): boolean {
  return !field.computed && (isText(field) || field.kind === 'reference');
}

function checkDistinct(
  entities: DeclaredEntity[],
  keyword: '$id' | 'x-resource',
  reserved: string[],
): void {
  const taken = [...reserved];
  for (const { schema, place } of entities) {
    const name = schema[keyword];
    const extensible = keyword === '$id' && !reserved.includes(name);
    if (taken.includes(name)) {
      place
        .at(keyword)
        .report(
          `The name "${name}" is taken.`,
          extensible ? `Choose another, or add to it with "x-extends".` : 'Choose another.',
        );
    }
    taken.push(schema[keyword]);
  }
}

/** A record may be named after the one that it references, as long as that ends somewhere. */
function checkNameEnds(start: Entity, all: Entity[], current = start, seen: Entity[] = []): void {
  for (const field of current.model.display.flatMap((name) => fieldsNamed(current.model, name))) {
    const target = all.find(({ model }) => model.name === field.reference?.entity);
    if (target === start) {
      start.place
        .at('x-display')
        .report('This name is made from itself, through references.', 'Use a text field.');
    } else if (target && !seen.includes(target)) {
      checkNameEnds(start, all, target, [...seen, target]);
    }
  }
}
