// What a new entity, list of choices or workflow starts with.
import { type Text, type Values, site, translate } from 'makhbar/model';
import { valuesOf } from '../json.ts';
import { texts } from '../texts.ts';

export function newEntity(name: string, label: unknown): Values {
  return {
    $id: name,
    type: 'object',
    'x-label': label,
    'x-menu': {},
    required: ['name'],
    properties: { name: { type: 'string', 'x-label': wordingOf(texts.firstField) } },
  };
}

export function newEnumeration(name: string, label: unknown): Values {
  return { $id: name, type: 'string', 'x-label': label, oneOf: [] };
}

export function withWorkflow(schema: Values): Values {
  const properties = valuesOf(schema.properties);
  const field = ['status', 'state'].find((name) => !properties[name]) ?? 'workflow_state';
  const oneOf = [
    { const: 'draft', 'x-label': wordingOf(texts.firstState) },
    { const: 'approved', 'x-label': wordingOf(texts.lastState), 'x-tone': 'success' },
  ];
  return {
    ...schema,
    properties: {
      ...properties,
      [field]: { type: 'string', 'x-label': wordingOf(texts.state), oneOf },
    },
    'x-workflow': { field, initial: 'draft', transitions: {} },
  };
}

function wordingOf(text: Text): unknown {
  const entries = site.languages.map((language) => [language, translate(text, language)]);
  return entries.length > 1 ? Object.fromEntries(entries) : entries[0]?.[1];
}
