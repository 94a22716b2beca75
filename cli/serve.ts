import { once } from 'node:events';
import { type AddressInfo, type Socket, createServer } from 'node:net';
import type { FastifyInstance } from 'fastify';
import type { App } from 'makhbar/api';
import { ensureInterface } from './interface.ts';
import { closeInTime, requireDatabaseServer } from './work.ts';
import {
  type Product,
  UsageError,
  loadProduct,
  openWorkspace,
  warnOfStaleCode,
  workspaceRoot,
} from './workspace.ts';

export interface ServeOptions {
  demo?: boolean;
  trial?: boolean;
  interface: boolean;
  jobs: boolean;
}

export async function serve(options: ServeOptions): Promise<void> {
  const product = await loadProduct();
  const { addressOf, buildServer, readSettings } = product.core;
  const settings = readSettings();
  const { host, port, databaseUrl, dataDir, env } = settings;
  const isTrial = options.trial && !databaseUrl;
  if (!options.jobs) requireDatabaseServer(settings);
  await requireFreePort(host, port);
  await warnOfStaleCode(product);
  const [app, pages] = await Promise.all([
    // A trial is read by a person, who should find the address and the accounts at a glance.
    openWorkspace(product, isTrial && !env.LOG_LEVEL ? { logLevel: 'warn' } : {}),
    options.interface ? ensureInterface(workspaceRoot(), dataDir) : undefined,
  ]);
  if (options.demo || isTrial) await fillIfEmpty(product, app);
  const server = await buildServer(app, pages);
  const sockets = watchSockets(server);
  await server.listen({ host, port });
  if (!env.PUBLIC_URL)
    app.settings.publicUrl = addressOf(host, (server.server.address() as AddressInfo).port);
  if (options.jobs) await app.jobs.work();
  for (const signal of ['SIGINT', 'SIGTERM']) {
    process.once(signal, () => void stop(server, sockets, app));
  }
  console.log(
    [`Makhbar is ready at ${app.settings.publicUrl}`, ...(await noticesOf(product, app))].join(
      '\n',
    ),
  );
}

export async function fillIfEmpty({ core }: Product, app: App): Promise<void> {
  if (await core.hasAccounts(app.db)) return;
  console.log('Loading the demo…');
  await core.loadDemo(app);
}

/** Asked first, so that the refusal does not wait for migrations, the demo and the bundler. */
export async function requireFreePort(host: string, port: number, setting = 'PORT'): Promise<void> {
  const probe = createServer((socket) => socket.destroy()).listen(port, host);
  await once(probe, 'listening').catch((error: NodeJS.ErrnoException) => {
    const reason =
      error.code === 'EADDRINUSE' ? `the port is taken. Set ${setting} to another` : error.message;
    throw new UsageError(`Cannot listen on ${host}:${port}: ${reason}.`);
  });
  await once(probe.close(), 'close');
}

export async function noticesOf({ core }: Product, { db, registry }: App): Promise<string[]> {
  if (!(await core.hasAccounts(db)))
    return [
      'There is no account yet. Create the first with `npx makhbar admin --email <address>`.',
    ];
  return core.demoNotices(db, registry);
}

function watchSockets({ server }: FastifyInstance): Set<Socket> {
  const sockets = new Set<Socket>();
  server.on('connection', (socket) => {
    sockets.add(socket.once('close', () => sockets.delete(socket)));
  });
  return sockets;
}

async function stop(server: FastifyInstance, sockets: Set<Socket>, app: App): Promise<void> {
  setInterval(() => {
    // A connection that was busy at the signal would otherwise idle on until its keep-alive ends.
    server.server.closeIdleConnections();
    // Browsers open some in advance. Node takes those for busy, and would wait for ever.
    for (const socket of sockets) if (socket.bytesRead === 0) socket.destroy();
  }, 200);
  await server
    .close()
    .then(() => closeInTime(app))
    .finally(() => process.exit());
}
