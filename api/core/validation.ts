import { Ajv, type ErrorObject, type Options } from 'ajv';
import {
  FORMATS,
  type FormatName,
  type Label,
  type Problems,
  fill,
  ruleTexts,
} from 'makhbar/model';
import { invalidField } from './errors.ts';
import { LIMITS } from './limits.ts';
import { texts } from './texts.ts';

/** Normalising a run of combining marks takes time in the square of its length. */
const UNSTORABLE = new RegExp(
  `\\0|[\\p{M}\\p{Grapheme_Extend}]{${LIMITS.combiningMarks + 1}}`,
  'u',
);

export function createAjv(options: Options = {}): Ajv {
  const formats = Object.fromEntries(
    Object.entries(FORMATS).map(([name, format]) => [name, format.accepts]),
  );
  return new Ajv({
    allErrors: true,
    strict: false,
    formats: { ...formats, binary: true },
    ...options,
  });
}

export function problemsOf(errors: ErrorObject[] | null | undefined): Problems {
  const entries = (errors ?? [])
    .slice(0, 100)
    .reverse()
    .map((error) => {
      const { missingProperty, additionalProperty } = error.params;
      const path = [
        ...error.instancePath.split('/').slice(1),
        missingProperty ?? additionalProperty ?? [],
      ].flat();
      return [path.join('.') || 'body', problemOf(error)];
    });
  return Object.fromEntries(entries);
}

/** The first check on a request's body, since it bounds the cost of all the others. */
export function assertStorable(body: unknown): void {
  if (holdsMoreThan(LIMITS.jsonValues, body))
    throw invalidField('body', texts.pastLimit, { limit: LIMITS.jsonValues });
  const path = findUnstorable(body);
  if (path !== undefined) throw invalidField(path || 'body', texts.unstorable);
}

/**
 * The path of a value that PostgreSQL would refuse or choke on: a NUL, half a character, a pile
 * of accents on one letter, or endless nesting.
 */
export function findUnstorable(value: unknown, path: string[] = []): string | undefined {
  if (typeof value === 'string')
    return UNSTORABLE.test(value) || !value.isWellFormed() ? path.join('.') : undefined;
  if (typeof value !== 'object' || value === null) return undefined;
  if (path.length > LIMITS.nesting) return path[0];
  for (const [key, item] of Object.entries(value)) {
    const found = findUnstorable(key, path) ?? findUnstorable(item, [...path, key]);
    if (found !== undefined) return found;
  }
  return undefined;
}

function holdsMoreThan(limit: number, body: unknown): boolean {
  const values = [body];
  for (const value of values) {
    if (typeof value !== 'object' || value === null) continue;
    const items: unknown[] = Array.isArray(value) ? value : Object.values(value);
    if (values.length + items.length > limit) return true;
    for (const item of items) values.push(item);
  }
  return false;
}

function problemOf({ keyword, params }: ErrorObject): Label {
  if (keyword === 'format') return fill(FORMATS[params.format as FormatName].problem);
  if (keyword === 'minLength' && params.limit === 1) return fill(ruleTexts.required);
  if (keyword === 'type')
    return fill(texts.expectedType, { type: [params.type].flat().join(', ') });
  const text = {
    required: ruleTexts.required,
    additionalProperties: texts.unknownField,
    enum: ruleTexts.choice,
    const: ruleTexts.choice,
    pattern: ruleTexts.pattern,
    maxLength: ruleTexts.tooLong,
    minLength: ruleTexts.tooShort,
    maximum: ruleTexts.tooLarge,
    minimum: ruleTexts.tooSmall,
    exclusiveMinimum: ruleTexts.notAbove,
    exclusiveMaximum: ruleTexts.notBelow,
    maxItems: ruleTexts.tooManyItems,
    minItems: ruleTexts.tooFewItems,
    uniqueItems: ruleTexts.repeated,
  }[keyword];
  return fill(text ?? texts.wrongType, { limit: params.limit ?? '' });
}
