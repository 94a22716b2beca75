import { createRequire } from 'node:module';
import { dump } from 'js-yaml';
import type * as OpenApiTypeScript from 'openapi-typescript';
import type { Files } from '../files.ts';
import { HEADER } from './source.ts';

// Required, not imported: the module loader takes seconds over the compiler that it brings.
const { default: openapiTypescript, astToString }: typeof OpenApiTypeScript = createRequire(
  import.meta.url,
)('openapi-typescript');

/** The API's own description of itself, and the client types that follow from it. */
export async function emitOpenApi(document: object): Promise<Files> {
  const plain: OpenApiTypeScript.OpenAPI3 = JSON.parse(JSON.stringify(document));
  const yaml = dump(plain, { lineWidth: 100, noRefs: true });
  const types = await openapiTypescript(plain, { silent: true, defaultNonNullable: false });
  return {
    'openapi.yaml': `${HEADER.replace('//', '#')}\n${yaml}`,
    'model/generated/client.d.ts': `${HEADER}\n${astToString(types)}`,
  };
}
