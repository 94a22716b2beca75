import { join } from 'node:path';
import { unavailable } from '../errors.ts';
import { type Settings, readUrl } from '../settings.ts';
import { s3Store } from './s3Store.ts';
import { type FileStore, folderStore, isMissing } from './store.ts';

/** The store that the settings name. Its failures are the service's fault, and can be retried. */
export function openFileStore({ env, dataDir }: Settings): FileStore {
  const bucketUrl = readUrl(env, 'S3_URL', ['http', 'https']);
  const store = bucketUrl ? s3Store(bucketUrl, env) : folderStore(join(dataDir, 'files'));
  return {
    ...store,
    put: (key, content) =>
      store.put(key, content).catch((error: unknown) => Promise.reject(unavailable(error))),
    get: (key) =>
      store
        .get(key)
        .catch((error: unknown) => Promise.reject(isMissing(error) ? error : unavailable(error))),
  };
}
