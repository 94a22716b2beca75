import type { TSchema } from '@sinclair/typebox';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { invalidField } from '../errors.ts';
import { texts } from '../texts.ts';

const MAX_NAMES = 20;
const MAX_NAME_LENGTH = 40;

/**
 * Names the query parameters that a route does not know, such as a misspelt `filter`. A write
 * refuses one of its own that is spelt another way: `dryRun` must not save.
 */
export function nameIgnoredParameters(reply: FastifyReply, known?: TSchema): void {
  const takesAny = known && (!known.properties || known.additionalProperties);
  if (takesAny) return;
  const { query, method } = reply.request;
  const unknown = Object.keys(query as object).filter(
    (name) => !Object.hasOwn(known?.properties ?? {}, name),
  );
  if (!['GET', 'HEAD'].includes(method))
    unknown.forEach((name) => refuseMisplaced(reply.request, name));
  const ignored = unknown
    .slice(0, MAX_NAMES)
    .map((name) => encodeURIComponent(name.slice(0, MAX_NAME_LENGTH).toWellFormed()));
  if (ignored.length > 0) reply.header('x-ignored-parameters', ignored.join(', '));
}

/** Refuses a name, in the address or in a form, that stands for a query parameter which is not given. */
export function refuseMisplaced({ routeOptions, url }: FastifyRequest, name: string): void {
  const known = routeOptions.schema?.querystring as TSchema | undefined;
  const letters = (text: string): string => text.toLowerCase().replace(/[_-]/g, '');
  const meant = Object.keys(known?.properties ?? {}).find((one) => letters(one) === letters(name));
  // Read from the address, since the parsed query also holds the defaults.
  const given = new URLSearchParams(url.replace(/^[^?]*/, ''));
  if (meant && !given.has(meant)) throw invalidField(name, texts.queryParameter, { name: meant });
}
