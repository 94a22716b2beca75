import { dump } from 'js-yaml';
import openapiTypescript, { type OpenAPI3, astToString } from 'openapi-typescript';
import type { Files } from '../files.ts';
import { HEADER } from './source.ts';

/** The API's own description of itself, and the client types that follow from it. */
export async function emitOpenApi(document: object): Promise<Files> {
  const plain: OpenAPI3 = JSON.parse(JSON.stringify(document));
  const yaml = dump(plain, { lineWidth: 100, noRefs: true });
  const types = await openapiTypescript(plain, { silent: true, defaultNonNullable: false });
  return {
    'openapi.yaml': `${HEADER.replace('//', '#')}\n${yaml}`,
    'model/generated/client.d.ts': `${HEADER}\n${astToString(types)}`,
  };
}
