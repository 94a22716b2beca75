import {
  type AnyRecord,
  type Field,
  type Label,
  type Language,
  type Values,
  enumLabel,
  fieldsNamed,
  fillTemplate,
  formatDate,
  formatMoney,
  formatNumber,
  inLanguage,
  isEmpty,
  joinLabels,
  mapLanguages,
  mergeFieldsIn,
  pairLabel,
  pairValue,
  today,
} from 'makhbar/model';
import type { Entity } from '../entity.ts';
import { spellScalar } from '../transfer/spell.ts';
import type { Context } from '../types.ts';
import { auditPrivateView } from './audit.ts';
import { loadRecord, masked } from './select.ts';

export interface MergeOptions {
  /** Leaves out every field that needs a right of its own, whoever is reading. */
  withoutPrivate?: boolean;
}

/**
 * Fills texts such as "{title}, {supervisor_id.name}" from a record, in every language.
 * A record or a field that the context's user may not read gives nothing, like an empty one.
 */
export async function fillMergeFields(
  ctx: Context,
  entity: Entity,
  id: number,
  templates: readonly Label[],
  options?: MergeOptions,
): Promise<Required<Label>[]> {
  const values = await readMergeFields(ctx, entity, id, mergeFieldsIn(templates), options);
  return templates.map((template) => fillTemplate(template, values));
}

/** What each path gives, as text for `fillTemplate`. The values of a list are joined by commas. */
export async function readMergeFields(
  ctx: Context,
  entity: Entity,
  id: number,
  paths: readonly string[],
  { withoutPrivate }: MergeOptions = {},
): Promise<Record<string, Label>> {
  const opened = new Map<string, { entity: Entity; record?: AnyRecord; used: Values }>();

  async function fromRecord(owner: Entity, id: number, path: string[]): Promise<Label[]> {
    const key = `${owner.name} ${id}`;
    const entry = opened.get(key) ?? { entity: owner, record: await open(owner, id), used: {} };
    opened.set(key, entry);
    const { record, used } = entry;
    const [name = 'display'] = path;
    if (!record) return [];
    if (name === 'display') return [record.display];
    for (const field of fieldsNamed(owner, name)) used[field.name] = record[field.name];
    return fromValues(owner.fields, record, path);
  }

  async function open(owner: Entity, id: number): Promise<AnyRecord | undefined> {
    const loaded = await loadRecord(ctx, owner, id);
    if (!loaded?.rights.includes('read')) return undefined;
    return masked(owner, withoutPrivate ? { ...loaded, rights: ['read'] } : loaded);
  }

  async function fromValues(fields: Field[], row: Values, path: string[]): Promise<Label[]> {
    const [name = '', ...rest] = path;
    const [field, arabic] = fieldsNamed({ fields }, name);
    if (!field) return [];
    if (arabic) {
      const [fr, ar] = [field, arabic].map((half) =>
        isEmpty(row[half.name]) ? null : textOf(half, row[half.name], 'fr'),
      );
      return (fr ?? ar) ? [{ ...pairValue({ fields }, name, row), ...pairLabel(fr, ar) }] : [];
    }
    const found: Label[] = [];
    const items = [row[name]].flat();
    // A table's cell names one item of a list, as in `enrolments.0.year`.
    const chosen = /^\d+$/.test(rest[0] ?? '') ? [items[Number(rest.shift())]] : items;
    for (const item of chosen.filter((value) => !isEmpty(value))) {
      const target = field.reference && ctx.app.registry.entity(field.reference.entity);
      if (target) found.push(...(await fromRecord(target, Number(item), rest)));
      else if (field.fields) found.push(...(await fromValues(field.fields, item as Values, rest)));
      else found.push(mapLanguages((language) => textOf(field, item, language)));
    }
    return found;
  }

  const values: Record<string, Label> = {};
  for (const path of paths) {
    values[path] =
      path === 'today'
        ? mapLanguages(() => formatDate(today()))
        : joinLabels(await fromRecord(entity, id, path.split('.')));
  }
  for (const { entity: owner, record, used } of opened.values()) {
    if (!record) continue;
    const seen = { ...used, id: record.id, display: record.display };
    await auditPrivateView(ctx, owner, [seen as AnyRecord]);
  }
  return values;
}

function textOf(field: Field, value: unknown, language: Language): string {
  if (field.enumeration) {
    const label = enumLabel(field.enumeration, value);
    return inLanguage(label, language);
  }
  if (field.kind === 'money') return formatMoney(String(value), language, field.thousands);
  if (field.kind === 'decimal') return formatNumber(Number(value), language);
  if (field.file) return (value as { name: string }).name;
  return spellScalar(field, String(value), language);
}
