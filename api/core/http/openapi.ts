import swagger from '@fastify/swagger';
import type { FastifyInstance } from 'fastify';
import type { Values } from 'makhbar/model';
import { VERSION } from '../version.ts';
import { ErrorSchema, componentsOf } from './schemas.ts';

interface Document extends Values {
  paths: Record<string, Record<string, { tags?: string[]; responses: Values }>>;
  components: Values;
}

const REFUSAL = { $ref: '#/components/responses/Refusal' };

export async function collectRoutes(server: FastifyInstance): Promise<void> {
  await server.register(swagger, {
    openapi: {
      openapi: '3.1.0',
      info: {
        title: 'Makhbar',
        version: VERSION,
        description: 'Research administration. Messages follow `Accept-Language`: fr, ar or en.',
      },
      servers: [{ url: '/' }],
      security: [{ bearer: [] }],
      components: { securitySchemes: { bearer: { type: 'http', scheme: 'bearer' } } },
    },
  });
}

/** The OpenAPI document of the routes whose path passes `includes`. */
export function documentOf(
  server: FastifyInstance,
  includes = (path: string): boolean => !path.startsWith('/api/classic'),
): Values {
  const all = structuredClone(server.swagger()) as unknown as Document;
  const paths = Object.fromEntries(Object.entries(all.paths).filter(([path]) => includes(path)));
  const operations = Object.values(paths).flatMap((methods) => Object.values(methods));
  for (const operation of operations)
    operation.responses = { '4XX': REFUSAL, '5XX': REFUSAL, ...operation.responses };
  const responses = {
    Refusal: {
      description: 'What went wrong, with `errors` by field.',
      content: { 'application/json': { schema: ErrorSchema } },
    },
  };
  const schemas = Object.entries(componentsOf([paths, responses])).sort(([a], [b]) =>
    a < b ? -1 : 1,
  );
  const tags = [...new Set(operations.flatMap((operation) => operation.tags ?? []))].sort();
  return {
    ...all,
    tags: tags.map((name) => ({ name, description: `Operations on ${name}.` })),
    paths,
    components: { ...all.components, responses, schemas: Object.fromEntries(schemas) },
  };
}
