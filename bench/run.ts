// `npm run bench [part…]`. docs/performance.md gives the parts and the method.
import { mkdtempSync, rmSync } from 'node:fs';
import { cpus, tmpdir, totalmem } from 'node:os';
import { join } from 'node:path';
import { measureAcceptance } from './acceptance.ts';
import { measureAdoption } from './adoption.ts';
import { query, startCluster } from './cluster.ts';
import { measureScripts } from './firstScreen.ts';
import { measureIsolation } from './isolation.ts';
import { measureQueries } from './queries.ts';
import { measureReloads } from './reload.ts';
import { measureScreens } from './screens.ts';
import { type Server, seed, startProduct } from './servers.ts';
import { measureSoak } from './soak.ts';
import { measureThroughput } from './throughput.ts';
import { measureTransfer } from './transfer.ts';

/** The parts that need the national data. Those that write come last. */
const NATIONAL: Record<string, (product: Server, url: string) => Promise<unknown>> = {
  screens: compareScreens,
  queries: measureQueries,
  scripts: async (product) =>
    `JavaScript, gzipped: sign-in ${await measureScripts(product, '/login')} kB, dashboard ${await measureScripts(product, '/', 'agency_st')} kB, a list ${await measureScripts(product, '/laboratories', 'agency_st')} kB`,
  isolation: measureIsolation,
  soak: measureSoak,
  acceptance: measureAcceptance,
  throughput: (product, url) => measureThroughput(product, url, folder),
};

// The servers are detached, and are stopped only by a normal exit.
process.once('SIGINT', () => process.exit(130));

const asked = process.argv.slice(2);
const wants = (part: string): boolean => asked.length === 0 || asked.includes(part);
const folder = mkdtempSync(join(tmpdir(), 'makhbar-bench-'));
const cluster = await startCluster();

try {
  const [server] = await query<{ server_version: string }>(
    cluster.urlOf('postgres'),
    'show server_version',
  );
  console.log(
    `${cpus().length} × ${cpus()[0]?.model}, ${Math.round(totalmem() / 2 ** 30)} GB, Node ${process.version}, PostgreSQL ${server?.server_version}`,
  );
  if (Object.keys(NATIONAL).some(wants)) await measureNation();
  if (wants('transfer')) console.log(await measureTransfer(cluster.urlOf('postgres')));
  if (wants('adopt')) console.log(await measureAdoption(cluster, folder));
  if (wants('reload')) console.table(await measureReloads(folder));
} finally {
  await cluster.stop();
  rmSync(folder, { recursive: true });
}

/** Each part has a process of its own, so that its peak of memory is its own too. */
async function measureNation(): Promise<void> {
  const url = await seeded('nation', 1);
  // The first start also bundles the code and builds the interface.
  await (await startProduct(url, folder)).stop();
  for (const [part, measure] of Object.entries(NATIONAL).filter(([name]) => wants(name))) {
    const product = await startProduct(url, folder);
    console.table(await measure(product, url));
    console.log(`Peak memory of the API in "${part}": ${product.peakMegabytes()} MB`);
    await product.stop();
  }
}

async function compareScreens(product: Server, url: string): Promise<object[]> {
  const smallUrl = await seeded('tenth', 0.1);
  const small = await startProduct(smallUrl, folder);
  const tenth = await measureScreens(small, smallUrl).finally(small.stop);
  return Object.entries(await measureScreens(product, url)).map(([screen, { p95, queries }]) => ({
    screen,
    'p95 ms, tenth': tenth[screen]?.p95,
    'p95 ms': p95,
    'queries, tenth': tenth[screen]?.queries,
    queries,
  }));
}

async function seeded(database: string, scale: number): Promise<string> {
  await query(cluster.urlOf('postgres'), `create database ${database}`);
  const start = performance.now();
  seed(cluster.urlOf(database), folder, scale);
  console.log(`Seeded the ${database} in ${Math.round((performance.now() - start) / 1000)} s`);
  await query(cluster.urlOf(database), 'checkpoint');
  return cluster.urlOf(database);
}
