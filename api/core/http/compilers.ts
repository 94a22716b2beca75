import type { Ajv, ValidateFunction } from 'ajv';
import fastJson, { type AnySchema } from 'fast-json-stringify';
import type { FastifyInstance } from 'fastify';
import { invalid } from '../errors.ts';
import { assertStorable, createAjv, problemsOf } from '../validation.ts';
import { expand } from './schemas.ts';

/** Compiles a route's schemas when it is first called, so that start-up does not grow with the API. */
export function compileOnDemand(server: FastifyInstance): void {
  const exact = createAjv({ useDefaults: true });
  const fromText = createAjv({ useDefaults: true, coerceTypes: 'array' });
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
    return (data) =>
      (stringify ??= fastJson(expand(schema) as AnySchema, { ajv: { validateFormats: false } }))(
        data,
      );
  });
}

function validator(ajv: Ajv, schema: unknown): (data: unknown) => true | { error: Error } {
  let validate: ValidateFunction | undefined;
  return (data) => {
    assertStorable(data);
    validate ??= ajv.compile(expand(schema) as object);
    return validate(data) ? true : { error: invalid(problemsOf(validate.errors)) };
  };
}
