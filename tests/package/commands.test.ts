import { once } from 'node:events';
import { mkdtempSync, readFileSync, readdirSync, rmSync } from 'node:fs';
import type { IncomingMessage } from 'node:http';
import { isBuiltin } from 'node:module';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { readSettings } from 'makhbar/api';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import importCommand from '../../cli/commands/import.ts';
import { LiveApp } from '../../cli/live/app.ts';
import { typePackages } from '../../cli/templates.ts';
import { listFiles } from '../../generator/files.ts';
import { ROOT, SERVER_URL, createDatabase } from '../support/database.ts';
import { makhbar } from '../support/manual.ts';

const dataDir = mkdtempSync(join(tmpdir(), 'makhbar-commands-'));
const busy = createServer((socket) => socket.destroy()).listen(0, '127.0.0.1');
await once(busy, 'listening');
const { port } = busy.address();
afterAll(() => {
  busy.close();
  rmSync(dataDir, { recursive: true });
});

test('every command is listed, and has its own help', async () => {
  const { stdout } = await makhbar(['--help']);
  for (const name of readdirSync(join(ROOT, 'cli/commands')).map((file) =>
    file.replace('.ts', ''),
  )) {
    expect(stdout).toContain(`\n  ${name} `);
    expect(await makhbar([name, '--help'])).toMatchObject({
      code: 0,
      stdout: expect.stringContaining(`Usage: makhbar ${name}`),
    });
  }
});

test.each([
  [['strat'], 'Did you mean start?'],
  [['init'], 'missing required argument'],
  [['generate', '--chek'], 'Did you mean --check?'],
])('the wrong command line %j exits with 2', async (args, message) => {
  expect(await makhbar(args)).toMatchObject({ code: 2, stderr: expect.stringContaining(message) });
});

test.each([
  ['a port that is no number', { PORT: 'web' }, /^PORT must be/],
  ['a taken port', { PORT: String(port) }, /port is taken/],
  [
    'an address of another kind',
    { DATABASE_URL: 'mysql://127.0.0.1/makhbar' },
    /^DATABASE_URL must be/,
  ],
  [
    'a database that does not answer',
    { DATABASE_URL: `postgres://me:secret@127.0.0.1:${port}/makhbar` },
    /cannot be reached/,
  ],
  ['a data folder that is a file', { DATA_DIR: join(ROOT, 'package.json') }, /package\.json/],
  ['a proxy that is no address', { TRUST_PROXY: 'yes' }, /TRUST_PROXY/],
])('%s gives one line, and exits with 1', async (_, settings, message) => {
  const env = { DATA_DIR: dataDir, DATABASE_URL: '', PORT: '0', ...settings };
  const { code, stderr } = await makhbar(['start', '--no-interface'], { env });
  expect(stderr.trim().split('\n')).toEqual([expect.stringMatching(message)]);
  expect(stderr).not.toContain('secret');
  expect(code).toBe(1);
});

test('an IPv6 host gives an address that a browser can open', () => {
  expect(readSettings({ HOST: '::1' }).publicUrl).toBe('http://[::1]:3000');
});

test('--map can send a column to a part of a nested field', () => {
  importCommand.exitOverride().parseOptions(['--map', 'Ville=address.city']);
  expect(importCommand.opts().map).toEqual({ Ville: 'address.city' });
});

test('a workspace gets the types of the shipped libraries, and not those of the tests', () => {
  const names = Object.keys(typePackages());
  expect(names).toEqual(expect.arrayContaining(['@types/node', '@types/pg', '@types/react']));
  expect(names).not.toContain('@types/oidc-provider');
});

// On the embedded database it would first load the whole demo.
test.runIf(SERVER_URL)(
  'dev sends the features’ own pages to the server, even during a reload',
  async () => {
    const { url: databaseUrl, engine } = await createDatabase();
    onTestFinished(engine.close);
    const live = new LiveApp(ROOT, engine, { databaseUrl, dataDir, logLevel: 'silent' });
    await live.stop();
    await live.resume();
    await live.stop();
    const served = [
      '/api/v1/absent',
      '/portal',
      '/portal/fr/a/b/c',
      '/help?screen=/',
      '/oai?verb=Identify',
      '/robots.txt',
      '/sitemap.xml',
    ];
    const others = ['/', '/users/1/show', '/main.tsx', '/@vite/client'];
    const serves = (url) => live.serves({ method: 'GET', url } as IncomingMessage);
    expect([...served, ...others].filter(serves)).toEqual(served);
  },
);

test('shipped code imports only shipped files and runtime dependencies', () => {
  const { files, dependencies } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
  const sources = files
    .flatMap((path) => (path.includes('.') ? path : listFiles(ROOT, path)))
    .filter((path) => /\.(tsx?|js|css)$/.test(path));
  const strays = sources.flatMap((path) =>
    [
      ...readFileSync(join(ROOT, path), 'utf8').matchAll(
        /(?:^(?:import|export|\}) [^'"`\n]*from |^@?import |await import\()'([^']+)'/gm,
      ),
    ]
      .map(([, target]) => target)
      .filter((target) => {
        if (target.startsWith('.'))
          return !files.includes(join(path, '..', target).split(/[\\/]/)[0]);
        const name = /^(@[^/]+\/)?[^/]+/.exec(target)[0];
        const isListed = name in dependencies || `@types/${name}` in dependencies;
        return !isBuiltin(target) && name !== 'makhbar' && !isListed;
      })
      .map((target) => `${path}: ${target}`),
  );
  expect(sources.length).toBeGreaterThan(300);
  expect(strays).toEqual([]);
});
