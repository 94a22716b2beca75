import { cpSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { LANGUAGES } from 'makhbar/model';
import { expect, onTestFinished, test } from 'vitest';
import { declaredPages, readPage } from '../../api/platform/help/guides.ts';
import { sectionsOf, toHtml } from '../../api/platform/help/markdown.ts';
import { listFiles, readText } from '../../generator/files.ts';
import { ROOT } from '../support/database.ts';
import { ok, startProduct } from '../support/product.ts';

const { app, server, as, system } = await startProduct();

const COMMON = ['start', 'lists', 'administrator'];
const pages = declaredPages(system);
const names = pages.map(({ name }) => name);
const written = LANGUAGES.flatMap((language) =>
  names.map((name) => ({ language, name, text: guideText(language, name) })),
);

function guideText(language, name) {
  return readText(ROOT, `docs/guide/${language}/${name}.md`);
}
const idsOf = (text) => sectionsOf(text).map(({ id }) => id);
const targetsOf = (text) => [...text.matchAll(/\]\((.+?)\)/g)].map(([, target]) => target);
const sourcesIn = (...folders) =>
  folders.flatMap((folder) => listFiles(ROOT, folder).map((path) => readText(ROOT, path))).join();
const get = (url) => server.inject({ url });

test('every language has the same pages, sections, steps, links and pictures', () => {
  const shapeOf = (text) => [idsOf(text), targetsOf(text), text.match(/^(\d\.|\||##) /gm)];
  for (const { language, name, text } of written)
    expect(shapeOf(text), `${language}/${name}`).toEqual(shapeOf(guideText('fr', name)));

  const used = written.flatMap(({ language, name, text }) =>
    [`${name}.md`, ...targetsOf(text).filter((target) => target.startsWith('images/'))].map(
      (file) => `docs/guide/${language}/${file}`,
    ),
  );
  expect(listFiles(ROOT, 'docs/guide').toSorted()).toEqual([...new Set(used)].toSorted());
});

test('the English pages hold no French', () => {
  const french = /[àçèéêÉ«»]|\b(les|des|du|une|est|vous)\b/;
  const mixed = written.filter(({ language, text }) => language === 'en' && french.test(text));
  expect(mixed.map(({ name }) => name)).toEqual([]);
});

test('every link leads to a section, and a common page needs no module', () => {
  for (const { language, name, text } of written) {
    for (const target of targetsOf(text).filter((one) => !one.startsWith('images/'))) {
      const [file, id] = target.split('#');
      const linked = file ? file.replace('.md', '') : name;
      expect(COMMON.includes(name) ? COMMON : names, `${language}/${name}`).toContain(linked);
      if (id) expect(idsOf(guideText(language, linked)), `${language}/${name}`).toContain(id);
    }
  }
});

test('the manual’s links to the guides and pictures exist', () => {
  const manual = readdirSync(join(ROOT, 'docs')).filter((file) => file.endsWith('.md'));
  const broken = ['README.md', ...manual.map((file) => `docs/${file}`)].flatMap((page) =>
    targetsOf(readText(ROOT, page).replace(/^```.*?^```/gms, ''))
      .filter((target) => /(guide|images)\//.test(target))
      .filter((target) => !existsSync(join(ROOT, page, '..', target.split('#')[0]))),
  );
  expect(broken).toEqual([]);
});

test('what is in bold is a label of the product, in that language', () => {
  const sources = sourcesIn('admin/core', 'admin/platform', 'admin/features', 'schemas')
    .replaceAll(' ({count})', '')
    .replaceAll('\u00a0', ' ');
  const known = new Set(
    [...sources.matchAll(/(fr|ar|en)"?:\s+(['"])(.+?)\2/g)].map(
      ([, language, , label]) => `${language}: ${label}`,
    ),
  );
  const labels = written.flatMap(({ language, text }) =>
    [...text.matchAll(/\*\*(.+?)\*\*/g)]
      .flatMap(([, bold]) => bold.split(' > '))
      .map((label) => `${language}: ${label}`),
  );
  expect(labels.length).toBeGreaterThan(500);
  expect(labels.filter((label) => !known.has(label))).toEqual([]);
});

test('every declared role, screen, tab and section exists, and every role has a page', async () => {
  const roles = (await ok(as('superadmin').get('/roles'))).map(({ code }) => code);
  expect(new Set(['everyone', ...pages.flatMap((page) => page.roles ?? [])])).toEqual(
    new Set(roles),
  );

  const { menu, entities } = app.registry;
  const known = [
    ...['/login', '/*'],
    ...menu.flatMap((entry) => [entry, ...(entry.children ?? [])]).map(({ path }) => path),
    ...entities.map(({ resource }) => `/${resource}`),
  ];
  const screenSources = sourcesIn('admin/features');
  for (const { name, screens = [], sections = {} } of pages) {
    expect(idsOf(guideText('fr', name))).toEqual(expect.arrayContaining(Object.keys(sections)));
    for (const screen of [...screens, ...Object.values(sections).flat()]) {
      const [path, tab] = screen.split('?tab=');
      expect(known, name).toContain(path.replace(/(?<=.)\/(create|\*|\*\/show)$/, ''));
      if (tab) expect(screenSources.includes(`key: '${tab}'`), screen).toBe(true);
    }
  }
});

test.each([
  ['researcher', '/dashboard', 'researcher'],
  ['director', '/dashboard', 'laboratory'],
  ['superadmin', '/dashboard', 'directorate'],
  ['researcher', '/demands/2', 'applicant#fill'],
  ['researcher', '/demands/2/show', 'applicant#follow'],
  ['establishment', '/demands/2/show', 'establishment#endorse'],
  ['agency_st', '/demands/2/show', 'agency#examine'],
  ['agency_st', '/demands/2/show?tab=experts', 'agency#experts'],
  ['expert1', '/evaluations/1/show', 'expert#grade'],
  ['researcher', '/laboratories', 'lists#find'],
  ['researcher', '/laboratories/1/show', 'lists#record'],
  ['teamhead', '/laboratories/1/show', 'laboratory#members'],
  ['agency_st', '/grades/create', 'lists#edit'],
  ['agency_st', '/users/2/show', 'administrator#accounts'],
  ['agency_st', '/', 'start'],
])('%s on %s is led to %s', async (username, screen, topic) => {
  const { roles } = await ok(as(username).get('/me'));
  const reply = await get(`/help?${new URLSearchParams({ language: 'ar', screen, roles })}`);
  expect(reply.headers.location).toBe(`/help/ar/${topic}`);
});

test('a visitor reads a page in its language, or else in French', async () => {
  expect((await get('/help/ar/expert')).body).toContain('<article lang="ar" dir="rtl">');
  const { body } = await get('/help/en/applicant');
  expect(body).toContain('<article lang="en" dir="ltr">');
  expect(body).toContain('<h2 id="fill"');
  expect(body).toContain('href="project#report"');
  expect((await get('/help/en/images/dossier.webp')).headers['content-type']).toBe('image/webp');

  const folder = mkdtempSync(join(tmpdir(), 'guide-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  cpSync(join(ROOT, 'docs/guide/fr/expert.md'), join(folder, 'fr/expert.md'));
  const page = await readPage({ name: 'expert', folder: pathToFileURL(folder) }, 'en');
  expect(page.language).toBe('fr');
});

test('only declared pages and their pictures are served, and their HTML is text', async () => {
  for (const path of ['fr/nothing', 'fr/images/nothing.webp', 'fr/images/..%2Fstart.md'])
    expect((await get(`/help/${path}`)).statusCode, path).toBe(404);
  expect((await get('/help?language=xx&roles=a&roles=b&screen=%25')).statusCode).toBe(302);
  expect(toHtml('A <button>word</button>')).toContain('A &lt;button&gt;word');
});
