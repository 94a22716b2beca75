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

export function assertStorable(body: unknown): void {
  const path = findUnstorable(body);
  if (path !== undefined) throw invalidField(path || 'body', texts.unstorable);
}

/** The path of a value that PostgreSQL would refuse: a NUL, half a character, or endless nesting. */
export function findUnstorable(value: unknown, path: string[] = []): string | undefined {
  if (typeof value === 'string')
    return value.includes('\0') || !value.isWellFormed() ? path.join('.') : undefined;
  if (typeof value !== 'object' || value === null) return undefined;
  if (path.length > LIMITS.nesting) return path[0];
  for (const [key, item] of Object.entries(value)) {
    const found = findUnstorable(key, path) ?? findUnstorable(item, [...path, key]);
    if (found !== undefined) return found;
  }
  return undefined;
}

function problemOf({ keyword, params }: ErrorObject): Label {
  if (keyword === 'format') return fill(FORMATS[params.format as FormatName].problem);
  if (keyword === 'minLength' && params.limit === 1) return fill(ruleTexts.required);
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
    maxItems: ruleTexts.tooManyItems,
    minItems: ruleTexts.tooFewItems,
    uniqueItems: ruleTexts.repeated,
  }[keyword];
  return fill(text ?? texts.wrongType, { limit: params.limit ?? '' });
}
