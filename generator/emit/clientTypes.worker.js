// In a thread of its own, so that the compiler it brings loads while the generator works.
import { parentPort } from 'node:worker_threads';
import openapiTypescript, { astToString } from 'openapi-typescript';

parentPort.once('message', async (document) => {
  const types = await openapiTypescript(document, { silent: true, defaultNonNullable: false });
  parentPort.postMessage(astToString(types));
});
