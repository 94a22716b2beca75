import { join } from 'node:path';
import { fill } from 'makhbar/model';
import { AppError } from '../errors.ts';
import { type Settings, readUrl } from '../settings.ts';
import { texts } from '../texts.ts';
import { s3Store } from './s3Store.ts';
import { type FileStore, folderStore } from './store.ts';

/** The store that the settings name. A write that it refuses is the service's fault, and can be retried. */
export function openFileStore({ env, dataDir }: Settings): FileStore {
  const bucketUrl = readUrl(env, 'S3_URL', ['http', 'https']);
  const store = bucketUrl ? s3Store(bucketUrl, env) : folderStore(join(dataDir, 'files'));
  return {
    ...store,
    put: (key, content) =>
      store.put(key, content).catch((cause: unknown) => {
        throw Object.assign(new AppError(503, 'unavailable', fill(texts.unavailable)), { cause });
      }),
  };
}
