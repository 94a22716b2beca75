// Hot reload: Vite serves the interface, and the API restarts when its code changes.
import { spawn } from 'node:child_process';
import { createServer } from 'vite';

const api = spawn(
  process.execPath,
  [
    '--watch-path=api',
    '--watch-path=model',
    'cli/makhbar.js',
    'start',
    '--trial',
    '--no-interface',
  ],
  { stdio: 'inherit' },
);
api.on('exit', (code) => process.exit(code ?? 0));

const vite = await createServer({ root: 'admin', configFile: 'vite.config.js', logLevel: 'info' });
await vite.listen();
vite.printUrls();
