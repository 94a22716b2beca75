import type { Ajv, ValidateFunction } from 'ajv';
import fastJson, { type AnySchema } from 'fast-json-stringify';
import type { FastifyInstance } from 'fastify';
import { invalid } from '../errors.ts';
import { assertStorable, createAjv, problemsOf } from '../validation.ts';
import { expand } from './schemas.ts';

const OPTIONS = { useDefaults: true, validateSchema: false };
const exact = validatorsOf(createAjv(OPTIONS));
const fromText = validatorsOf(createAjv({ ...OPTIONS, coerceTypes: 'array' }));
export const serializerOf = compileOnce((schema) =>
  fastJson(schema as AnySchema, { ajv: { validateFormats: false } }),
);

/** Compiles a route's schemas when it is first called, so that start-up does not grow with the API. */
export function compileOnDemand(server: FastifyInstance): void {
  const selfValidating = new Set<string>();
  server.addHook('onRoute', ({ method, url, config }) => {
    if (config?.ownValidation) selfValidating.add(`${method} ${url}`);
  });
  server.setValidatorCompiler(({ schema, method, url, httpPart }) => {
    if (httpPart !== 'body') return validator(fromText, schema);
    return selfValidating.has(`${method} ${url}`) ? () => true : validator(exact, schema);
  });
  server.setSerializerCompiler(({ schema }) => {
    let stringify: ((data: unknown) => string) | undefined;
    return (data) => (stringify ??= serializerOf(schema))(data);
  });
}

/** Whether a value has the shape of a route's schema, for one that does not come as a body. */
export function fitsSchema(schema: object, value: unknown): boolean {
  return exact(schema)(value);
}

/** Checks one part of a request that the server did not route itself. Texts become numbers in place. */
export function checkPart(
  part: 'params' | 'querystring' | 'body',
  schema: object | undefined,
  data: unknown,
): void {
  if (!schema) return;
  const verdict = validator(part === 'body' ? exact : fromText, schema)(data);
  if (verdict !== true) throw verdict.error;
}

/** Gives values as a reply of this schema would, without what the schema does not name. */
export function asReplyOf(schema: object): (value: unknown) => unknown {
  const stringify = serializerOf(schema);
  return (value) => JSON.parse(stringify(value));
}

function validator(
  compile: (schema: unknown) => ValidateFunction,
  schema: unknown,
): (data: unknown) => true | { error: Error } {
  let validate: ValidateFunction | undefined;
  return (data) => {
    assertStorable(data);
    validate ??= compile(schema);
    return validate(data) ? true : { error: invalid(problemsOf(validate.errors)) };
  };
}

function validatorsOf(ajv: Ajv): (schema: unknown) => ValidateFunction {
  return compileOnce((schema) => ajv.compile(schema));
}

/** Many routes have the same schema, and they share what it compiles to. */
function compileOnce<Code>(compile: (schema: object) => Code): (schema: unknown) => Code {
  const compiled = new Map<string, Code>();
  return (schema) => {
    const whole = expand(schema) as object;
    const key = JSON.stringify(whole);
    if (!compiled.has(key)) compiled.set(key, compile(whole));
    return compiled.get(key) as Code;
  };
}
