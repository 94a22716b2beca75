import { download, signIn } from './client.ts';
import { heavyWorksOf } from './isolation/heavyWorks.ts';
import { SCREENS } from './screens.ts';
import type { Server } from './servers.ts';

const READERS = 4;
const LISTS = ['searchers', 'achievements', 'laboratories', 'demands'];

/** Users go through screens and lists without a pause, while each heavy work is done once. */
export async function measureSoak(product: Server, databaseUrl: string): Promise<string> {
  const works = Object.values(await heavyWorksOf(product, databaseUrl));
  const visits = [
    ...SCREENS.map(([, username, path]) => ({ username, path })),
    ...LISTS.map((resource) => ({ username: 'agency_st', path: `/${resource}` })),
  ];
  const requests: (() => Promise<unknown>)[] = [];
  for (const { username, path } of visits) {
    const client = await signIn(product, username);
    requests.push(() => download(client, `/api/v1${path}`));
  }
  const start = performance.now();
  let served = 0;
  const browse = async (): Promise<void> => {
    while (works.length > 0) await requests[(served += 1) % requests.length]?.();
  };
  const labour = async (): Promise<void> => {
    for (; works.length > 0; works.shift()) await works[0]?.(0);
  };
  await Promise.all([labour(), ...Array.from({ length: READERS }, browse)]);
  const seconds = Math.round((performance.now() - start) / 1000);
  return `Mixed soak: ${served} requests in ${seconds} s, and the API peaked at ${product.peakMegabytes()} MB`;
}
