import { checkBounds } from './bounds.ts';
import { checkCondition, keptRows, rowsOf } from './conditions.ts';
import type { Condition, Field, Rule, Shape, Values } from './entity.ts';
import {
  applies,
  fieldLabel,
  findField,
  hasTwoScripts,
  isEmpty,
  isOffered,
  isValues,
  pairLanguage,
} from './fields.ts';
import { FORMATS } from './formats.ts';
import { isSameValue } from './mergeEdits.ts';
import { normaliseValue } from './normalise.ts';
import { latinLanguage } from './site.ts';
import { type Label, fill, joinLabels } from './text.ts';
import { texts } from './texts.ts';

/** What is wrong, by field; inside a child list, by `list.index.column`. */
export type Problems = Record<string, Label>;

/**
 * Every rule of a schema, on normalised values. Forms and the server both call this.
 * With `complete`, a draft is also held to what it may put off: needed fields and lower bounds.
 */
export function checkRecord(shape: Shape, values: Values, complete = !shape.draft): Problems {
  return checkChanges(shape, values, undefined, complete);
}

/**
 * Like `checkRecord`, but only for what differs from the stored record: the changed fields, the
 * changed rows of lists, and the rules that read them. A record that predates a rule stays editable.
 */
export function checkChanges(
  shape: Shape,
  values: Values,
  before?: Values,
  complete = !shape.draft,
): Problems {
  const problems: Problems = {};
  const isChanged = (field: Field): boolean =>
    !before ||
    !isUnchanged(field, values[field.name], before) ||
    applies(field, values) !== applies(field, before);
  for (const field of shape.fields) {
    if (field.computed || !applies(field, values) || !isChanged(field)) continue;
    const value = values[field.name];
    const problem = checkValue(field, value, complete);
    if (problem) problems[field.name] = problem;
    else if (field.fields)
      Object.assign(problems, checkRows(field, value, before?.[field.name], complete));
    else if (field.parts ?? field.item)
      Object.assign(problems, checkParts(field, value, before?.[field.name], complete));
  }
  const faulty = Object.keys(problems);
  for (const rule of [...pairRules(shape, values, complete), ...shape.rules]) {
    const read = rule.fields.flatMap((name) => findField(shape, name) ?? []);
    if (!read.some(isChanged)) continue;
    if (rule.kind !== 'condition') {
      const [name, problem] = checkRule(rule, shape, values) ?? [];
      if (name && problem) problems[name] ??= problem;
      continue;
    }
    // A form that lacks one of its fields leaves it to the server. A bad value has its own message.
    if (read.length < rule.fields.length || rule.fields.some((name) => faulty.includes(name)))
      continue;
    for (const [path, problem] of Object.entries(checkCondition(rule, values, { before })))
      problems[path] ??= problem;
  }
  // A form cannot show a message on a list and on its cells at once.
  for (const path of Object.keys(problems).filter((path) => path.includes('.')))
    delete problems[path.slice(0, path.indexOf('.'))];
  return problems;
}

export function checkValue(field: Field, value: unknown, complete = true): Label | undefined {
  if (isEmpty(value)) {
    return !field.pair && isCompulsory(field, complete) ? fill(texts.required) : undefined;
  }
  if (Array.isArray(value)) return checkList(field, value, complete);
  if (field.enumeration) {
    const known = field.enumeration.values.some((entry) => entry.value === value);
    return known ? undefined : fill(texts.choice);
  }
  if (field.kind === 'integer' && !Number.isInteger(value)) return fill(texts.integer);
  if (field.kind === 'decimal' && !Number.isFinite(value)) return fill(texts.number);
  const problem = typeof value === 'string' ? checkText(field, value, complete) : undefined;
  return problem ?? checkBounds(field, Number(value));
}

export function countWords(field: Field, text: string): number {
  const plain = field.kind === 'richText' ? stripMarkup(text) : text;
  return plain.split(/\s+/).filter((word) => /[\p{L}\p{N}]/u.test(word)).length;
}

function stripMarkup(html: string): string {
  return html
    .replace(/<\/?(?:strong|em|[abisu]|span)\b[^<>]*>/g, '')
    .replace(/<[^<>]*>|&nbsp;/g, ' ');
}

function isCompulsory(field: Field, complete: boolean): boolean {
  return Boolean(field.required || (complete && (field.needed || (field.minItems && !field.item))));
}

function checkText(field: Field, text: string, complete: boolean): Label | undefined {
  const { minLength = 0, maxLength = Infinity, words } = field;
  const length = /[\ud800-\udbff]/.test(text) ? [...text].length : text.length;
  if (length > maxLength) return fill(texts.tooLong, { limit: maxLength });
  if (complete && length < minLength) return fill(texts.tooShort, { limit: minLength });
  if (field.format && !FORMATS[field.format].accepts(text))
    return fill(FORMATS[field.format].problem);
  if (field.pattern && !new RegExp(field.pattern, 'u').test(text)) {
    return field.help ?? fill(texts.pattern);
  }
  if (!words || !complete) return undefined;
  const found = countWords(field, text);
  if (words.max && found > words.max) return fill(texts.tooManyWords, { limit: words.max, found });
  if (words.min && found < words.min) return fill(texts.tooFewWords, { limit: words.min, found });
  return undefined;
}

function checkList(field: Field, items: unknown[], complete: boolean): Label | undefined {
  const { minItems = 0, maxItems = Infinity } = field;
  if (items.length > maxItems) return fill(texts.tooManyItems, { limit: maxItems });
  if (complete && items.length < minItems) return fill(texts.tooFewItems, { limit: minItems });
  if (field.reference && new Set(items).size < items.length) return fill(texts.repeated);
  const isRepeated = (one: unknown, index: number): boolean =>
    items.findIndex((other) => isSameValue(one, other)) < index;
  if (field.uniqueItems && items.some(isRepeated)) return fill(texts.repeated);
  const { item } = field;
  return item && items.map((one) => checkValue(item, one, complete)).find(Boolean);
}

/** The problems inside a nested object, or inside each of a list of them. */
function checkParts(
  { name, parts, item }: Field,
  value: unknown,
  stored: unknown,
  complete: boolean,
): Problems {
  if (item?.parts) return checkRows({ ...item, name, fields: item.parts }, value, stored, complete);
  if (!parts || !isValues(value)) return {};
  const before = isValues(stored) ? stored : undefined;
  const problems = Object.entries(
    checkChanges({ fields: parts, rules: [] }, value, before, complete),
  );
  return Object.fromEntries(problems.map(([path, problem]) => [`${name}.${path}`, problem]));
}

/** A value that was stored before its field had a format may be tidied on its way back. */
function isUnchanged(field: Field, value: unknown, before: Values): boolean {
  const stored = before[field.name];
  return isSameValue(value, stored) || isSameValue(value, normaliseValue(field, stored));
}

function checkRows(list: Field, rows: unknown, stored: unknown, complete: boolean): Problems {
  const shape = { fields: list.fields ?? [], rules: [] };
  const kept = keptRows(rows, stored);
  return Object.fromEntries(
    rowsOf(rows).flatMap((row, index) =>
      Object.entries(kept.has(index) ? {} : checkRecord(shape, row, complete)).map(
        ([name, problem]) => [`${list.name}.${index}.${name}`, problem],
      ),
    ),
  );
}

/** A compulsory pair is content with either language. */
function pairRules(shape: Shape, values: Values, complete: boolean): Rule[] {
  return shape.fields
    .filter((field) => field.pair && pairLanguage(field) === 'fr' && !field.computed)
    .filter((field) => isCompulsory(field, complete) && applies(field, values))
    .map((field) => ({ kind: 'anyOf', fields: [field.name, `${field.pair}_ar`] }));
}

function checkRule(
  rule: Exclude<Rule, Condition>,
  shape: Shape,
  values: Values,
): [string, Label] | undefined {
  const filled = rule.fields.filter((name) => !isEmpty(values[name])).length;
  if (rule.kind === 'anyOf' ? filled > 0 : filled < 2) return undefined;
  const fields = rule.fields.flatMap((name) => findField(shape, name) ?? []);
  const [first, second] = fields;
  if (!first || !second) return undefined;
  if (rule.kind === 'anyOf') {
    const isPair = fields.length === 2 && first.pair && first.pair === second.pair;
    if (!isPair)
      return [first.name, fill(texts.anyOf, { names: joinLabels(fields.map(fieldLabel)) })];
    if (!hasTwoScripts()) return [(fields.find(isOffered) ?? first).name, fill(texts.required)];
    return [
      first.name,
      fill(latinLanguage() === 'en' ? texts.englishOrArabic : texts.eitherLanguage),
    ];
  }
  const [start = NaN, end = NaN] = fields.map((field) => magnitude(field, values[field.name]));
  const broken = rule.orEqual ? start > end : start >= end;
  const isQuantity = ['integer', 'decimal', 'money'].includes(second.kind);
  const [strict, loose] = isQuantity
    ? [texts.greaterThan, texts.notLessThan]
    : [texts.after, texts.notBefore];
  const text = rule.orEqual ? loose : strict;
  return broken ? [second.name, fill(text, { other: first.label })] : undefined;
}

function magnitude(field: Field, value: unknown): number {
  if (isEmpty(value)) return NaN;
  return field.kind === 'date' || field.kind === 'instant'
    ? Date.parse(String(value))
    : Number(value);
}
