// The examples of the reference pages, in one workspace on the packed package. See docs/library.md.
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { readText } from '../../generator/files.ts';
import { SERVER_URL, createDatabase } from '../support/database.ts';
import { writeExamples } from '../support/examples.js';
import { LIBRARY_PAGES } from '../support/library.js';
import { launch } from '../support/process.ts';
import { installedFolder, makhbarIn, typeFaultsIn } from './installed.ts';
import { libraryOf } from './library/client.ts';
import { testCode } from './library/code.ts';
import { testDatabase } from './library/database.ts';
import { testKeywords } from './library/keywords.ts';
import { testScreens } from './library/screens.ts';

let root, remove, database, running;
const library = libraryOf(() => running);

async function start(flags) {
  const settings = { DATA_DIR: join(root, '.data'), DATABASE_URL: database?.url ?? '' };
  running = await launch({ ...settings, LOG_LEVEL: 'info', SSO_HOSTS: '127.0.0.1' }, flags, root);
}

test.describe.configure({ mode: 'serial' });
test.beforeAll(async () => {
  ({ root, remove } = await installedFolder());
  await makhbarIn(root, ['init', '.', '--blank', '--no-install']);
  writeExamples(LIBRARY_PAGES, root);
  await makhbarIn(root, ['generate']);
  database = SERVER_URL && (await createDatabase());
  await start(['--demo']);
  await library.addAccounts();
});
test.afterAll(async () => {
  await running?.stop();
  if (database) await database.engine.close();
  remove();
});

test('the examples compile', async () => {
  expect(await typeFaultsIn(root)).toBe('');
});

// The rows are the same either way, so only the generated path shows it.
test('a broad scope is tested from the record’s end', () => {
  const loan = readText(root, 'api/generated/entities/loan.ts');
  expect(loan).toContain('{start}."starts_on"');
  expect(loan).not.toContain('{first}');
});

testKeywords(library);
testCode(library);
testScreens(library);
testDatabase(library, () => database.url);

test('a changed schema keeps its data, and a restart recovers a job', async () => {
  const { admin, addBook } = library;
  await admin('POST', '/gifts', { what: 'Atlases', boxes: '3 boxes', state: 'torn' });
  const { id } = await addBook({ title: 'Left behind', shelf: 'CART' });
  await running.stop();

  writeExamples(LIBRARY_PAGES, root, { changed: true });
  await makhbarIn(root, ['generate', '--allow-break']);
  await start(['--no-interface']);
  expect(await admin('GET', '/gifts')).toMatchObject([
    { title: 'Atlases', what: 'Atlases', giver: 'Unknown', boxes: 3, state: 'worn' },
  ]);
  await expect.poll(() => admin('GET', `/books/${id}`)).toMatchObject({ shelf: 'L-1' });
});
