// The interface, served from its sources, so that nothing is built when a schema changes.
import type { IncomingMessage, Server, ServerResponse } from 'node:http';
import { join } from 'node:path';
import { createServer, searchForWorkspaceRoot } from 'vite';
import { CACHE_FOLDER } from '../cache.ts';
import { pagesFolder } from '../interface.ts';
import { PACKAGE_ROOT } from '../workspace.ts';

export interface LivePages {
  answer(request: IncomingMessage, response: ServerResponse): void;
  /** Makes each open page load again, if any of these generated files concerns it. */
  reload(paths: string[]): void;
  /** Covers each open page with a message. */
  alert(message: string): void;
  close(): Promise<void>;
}

export async function openPages(root: string, server: Server): Promise<LivePages> {
  process.env.MAKHBAR_WORKSPACE = root;
  const folders = [...new Set([root, PACKAGE_ROOT])];
  const within = (names: string[]): string[] =>
    folders.flatMap((folder) => names.map((name) => join(folder, name)));
  const vite = await createServer({
    root: pagesFolder(root),
    configFile: join(PACKAGE_ROOT, 'vite.config.js'),
    configLoader: 'native',
    cacheDir: join(root, CACHE_FOLDER, 'vite'),
    clearScreen: false,
    // The package is source that imports the workspace's generated code, not a library to bundle once.
    optimizeDeps: {
      exclude: ['makhbar'],
      // Vite finds no library late that a file in node_modules imports, so all are looked for now.
      entries: within(['admin/main.tsx', 'admin/{core,platform,features,generated}/**/*.{ts,tsx}']),
    },
    server: {
      middlewareMode: true,
      ws: { server },
      // Generated files change together, and `reload` says when they all have.
      watch: { ignored: ['**/generated/**'] },
      // Not the whole workspace, which holds the database.
      fs: {
        allow: [
          ...within(['admin', 'model', 'node_modules']),
          join(searchForWorkspaceRoot(root), 'node_modules'),
        ],
      },
    },
  });
  const { moduleGraph, hot } = vite.environments.client;
  let isAlerting = false;
  return {
    answer: vite.middlewares,
    reload(paths) {
      for (const path of paths) moduleGraph.onFileChange(join(root, path));
      if (paths.length > 0 || isAlerting) hot.send({ type: 'full-reload' });
      isAlerting = false;
    },
    alert(message) {
      isAlerting = true;
      hot.send({ type: 'error', err: { message, stack: '' } });
    },
    close: () => vite.close(),
  };
}
