// `makhbar dev`: one process serves the API and the interface, and follows the workspace's files.
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { relative, sep } from 'node:path';
import { watch } from 'chokidar';
import { openEngine } from '../../api/core/database/connect.ts';
import { LIMITS } from '../../api/core/limits.ts';
import { addressOf, readSettings } from '../../api/core/settings.ts';
import { requireFreePort } from '../serve.ts';
import { requireCurrentPackage, requireOwnSchemas } from '../workspace.ts';
import { LiveApp } from './app.ts';
import { openPages } from './pages.ts';
import { LiveWorkspace, WATCHED } from './workspace.ts';

/** An editor, or git, writes several files at a time. */
const QUIET_MS = 80;

export async function serveLive(
  root: string,
  givenHost?: string,
): Promise<{ live: LiveWorkspace; url: string }> {
  requireOwnSchemas(root);
  requireCurrentPackage(root);
  const settings = readSettings();
  const { port, env } = settings;
  const host = givenHost ?? settings.host;
  await requireFreePort(host, port);
  const engine = await openEngine(settings);
  const server = createServer({ maxHeaderSize: LIMITS.headerBytes });
  const pages = await openPages(root, server);
  const overrides = { publicUrl: settings.publicUrl, logLevel: env.LOG_LEVEL || 'warn' };
  const app = new LiveApp(root, engine, overrides);
  const live = new LiveWorkspace(root, app, pages);

  await app.stop();
  server.on('request', (request, response) => {
    if (app.serves(request)) void app.answer(request, response);
    else pages.answer(request, response);
  });
  await once(server.listen(port, host), 'listening');
  const url = addressOf(host, (server.address() as AddressInfo).port);
  if (!env.PUBLIC_URL) overrides.publicUrl = url;
  await app.resume();
  await watchFiles(root, () => void live.refresh());
  await live.refresh();

  for (const signal of ['SIGINT', 'SIGTERM']) {
    process.once(signal, () => {
      void live.inTurn(async () => {
        await Promise.allSettled([app.stop().then(engine.close), pages.close()]);
        process.exit();
      });
    });
  }
  console.log([`Makhbar is ready at ${url}`, ...(await app.notices())].join('\n'));
  return { live, url };
}

async function watchFiles(root: string, onChange: () => void): Promise<void> {
  const ignored = (path: string): boolean =>
    path !== root && !WATCHED.includes(relative(root, path).split(sep)[0] ?? '');
  let timer: NodeJS.Timeout | undefined;
  const watcher = watch(root, { ignored, ignoreInitial: true }).on('all', () => {
    clearTimeout(timer);
    timer = setTimeout(onChange, QUIET_MS);
  });
  await new Promise<void>((resolve) => watcher.once('ready', resolve));
}
