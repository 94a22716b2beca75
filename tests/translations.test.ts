import { join } from 'node:path';
import { expect, test } from 'vitest';
import arabic from '../admin/core/i18n/arabic.ts';
import french from '../admin/core/i18n/french.ts';
import { listFiles, readText } from '../generator/files.ts';
import { ROOT } from './support/database.ts';

/** Written the same way in both languages: grade letters, acronyms, brands and bare placeholders. */
const NEUTRAL = /^(\{\w+\}|[A-Z][A-Za-z]*|[^\p{L}]|xlsx|of)*$/u;

const catalogues = ['model', 'api', 'admin']
  .flatMap((folder) => listFiles(ROOT, folder))
  .filter((path) => /texts\.ts$/i.test(path));
const schemas = listFiles(ROOT, 'schemas', '.json').filter((path) => !path.includes('/meta/'));

test.each([...catalogues, ...schemas])('%s is in French and Arabic', async (path) => {
  const content = path.endsWith('.json')
    ? JSON.parse(readText(ROOT, path))
    : { ...(await import(join(ROOT, path))) };
  expect(textsIn(content).flatMap(faultsOf)).toEqual([]);
});

test('an untranslated or mismatched text is noticed', () => {
  const texts = [
    { fr: 'Bonjour à tous' },
    { fr: 'Bonjour à tous', ar: 'Bonjour à tous' },
    { fr: 'Pour {name}', ar: 'إلى {nom}' },
  ];
  expect(textsIn(texts).flatMap(faultsOf)).toHaveLength(3);
});

test('react-admin’s own words are all in Arabic', () => {
  const keys = (node, path = '') =>
    Object.entries(node).flatMap(([key, value]) =>
      typeof value === 'string' ? path + key : keys(value, `${path}${key}.`),
    );
  expect(keys(arabic).sort()).toEqual(keys(french).sort());
});

test('no screen writes its words outside the catalogues', () => {
  const screens = listFiles(ROOT, 'admin', '.tsx');
  const inline = screens.filter((path) =>
    /(label|title|placeholder)="[^"]*\p{Ll}{3} \p{Ll}|>\s*\p{Lu}\p{Ll}+ \p{Ll}[^<>{}();=]*<\//u.test(
      readText(ROOT, path),
    ),
  );
  expect(inline).toEqual([]);
});

function textsIn(node) {
  if (typeof node !== 'object' || node === null) return [];
  const isText = typeof node.fr === 'string' || typeof node.fr?.other === 'string';
  return isText ? [node] : Object.values(node).flatMap(textsIn);
}

function faultsOf({ fr, ar }) {
  const [source, target] = [fr, ar].map((phrase) => phrase?.other ?? phrase);
  const placeholders = (text) => [...new Set(text.match(/\{\w+\}/g))].sort().join();
  if (!target) return [`no Arabic for "${source}"`];
  if (!/\p{Script=Arabic}/u.test(target) && !NEUTRAL.test(target))
    return [`not Arabic: "${target}"`];
  return placeholders(source) === placeholders(target) ? [] : [`other placeholders in "${target}"`];
}
