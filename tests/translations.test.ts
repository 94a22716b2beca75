import { basename } from 'node:path';
import { LANGUAGES, englishField, fold, mapLanguages } from 'makhbar/model';
import ts from 'typescript';
import { expect, test } from 'vitest';
import arabic from '../admin/core/i18n/arabic.ts';
import french from '../admin/core/i18n/french.ts';
import { createRegistry } from '../api/core/registry.ts';
import { paperKinds } from '../api/features/papers/public.ts';
import * as entities from '../api/generated/entities/index.ts';
import { blueprint } from '../api/generated/index.ts';
import * as menu from '../api/generated/menu.ts';
import { listFiles, readText } from '../generator/files.ts';
import { ROOT } from './support/database.ts';

/** Written the same way in every language: grade letters, acronyms, brands and bare placeholders. */
const NEUTRAL = /^(\{[\w.]+\}|[A-Z][A-Za-z]*|[^\p{L}]|xlsx|of)*$/u;
const FRENCH = /[àçèéêÉ«»]|\b(les|des|du|une|est|vous)\b/;
/** Their values by language are locales, not texts. */
const NOT_TEXTS = /\/generated\/|^schemas\/meta\/|^model\/language\.ts$/;

test.each(['schemas', 'model', 'generator', 'api', 'admin'])(
  'every text in %s/ is in French, Arabic and English',
  (folder) => {
    const faults = listFiles(ROOT, folder)
      .filter((path) => /\.(tsx?|json)$/.test(path) && !NOT_TEXTS.test(path))
      .flatMap((path) => faultsInSource(path, readText(ROOT, path)));
    expect(faults).toEqual([]);
  },
);

// Where a schema gives no label, or one string, the generator copies it into every language.
test('so is every label that the schemas leave to the generator', () => {
  const labels = [...objectsIn([entities, menu])].filter(({ fr }) => typeof fr === 'string');
  expect(labels.length).toBeGreaterThan(1000);
  expect(labels.flatMap(faultsOf)).toEqual([]);
});

test('and every pair of a catalogue, but for the places, which keep their names', () => {
  const texts = catalogues().flatMap(({ name, pairs }) => (name === 'wilayas' ? [] : pairs));
  expect(texts.length).toBeGreaterThan(50);
  expect(texts.flatMap(faultsOf)).toEqual([]);
});

test('the records that are made from a catalogue know its English', () => {
  const known = [...objectsIn(entities)].flatMap(({ translations }) => translations ?? []);
  const unknown = catalogues()
    .flatMap(({ pairs }) => pairs)
    .filter(({ fr, en }) => en && !known.some((text) => text.fr === fr && text.en === en));
  expect(unknown).toEqual([]);
});

// People write these themselves, through routes of their own.
const WITHOUT_ENGLISH = /^(registration\.|searcher\.biography)/;

test('a pair that only the server writes keeps its English beside it', () => {
  const lacking = Object.values(entities).flatMap((entity) => {
    const isWritable = entity.operations.some((one) => ['create', 'update'].includes(one));
    return entity.fields
      .filter((field) => field.name === `${field.pair}_fr` && !field.computed)
      .filter((field) => field.readOnly || !isWritable)
      .filter((field) => !field.translations && !englishField(entity, field))
      .map(({ pair }) => `${entity.name}.${pair}`);
  });
  expect(lacking.filter((name) => !WITHOUT_ENGLISH.test(name))).toEqual([]);
});

test('every official paper has its default text in each language', () => {
  const kinds = paperKinds.answers({ app: { registry: createRegistry(blueprint) } });
  expect(kinds.length).toBeGreaterThan(4);
  expect(kinds.flatMap(({ template }) => faultsOf(template))).toEqual([]);
});

test.each([
  [`{ fr: 'Pour {nom}', ar: 'إلى {nom}', en: 'For {nom}' }`, undefined],
  [`{ fr: 'Oui', ar: 'نعم' }`, 'no en for "Oui"'],
  [`{ fr: 'Oui', en: 'Yes' }`, 'no ar for "Oui"'],
  [`{ ar: 'نعم', en: 'Yes' }`, 'no fr for "نعم"'],
  [`{ fr: 'Oui', ar: 'نعم', en: ' ' }`, 'no en for "Oui"'],
  [`{ fr: { one: '', other: 'Des' }, ar: 'عدة', en: 'Some' }`, 'no fr for "Des"'],
  [`{ fr: 'À tous', ar: 'À tous', en: 'To all' }`, 'not Arabic: "À tous"'],
  [`{ fr: 'Créé', ar: 'أنشئ', en: 'Créé' }`, 'not English: "Créé"'],
  [`{ fr: '{a.b}', ar: '{a.b}', en: '{a.c}' }`, 'other placeholders in "{a.c}"'],
  [`{ fr: '{n}', ar: '{n}', en: { one: '{m}', other: '{n}' } }`, 'other placeholders in "{m}"'],
  [`defineTexts({ hello: 'Hello all' })`, 'not Arabic: "Hello all"'],
])('%s gives: %s', (text, fault) => {
  expect(faultsInSource('a.ts', `(${text})`)).toEqual(fault ? [`a.ts: ${fault}`] : []);
});

test('an import can tell the choices of a field apart, in whichever language they are written', () => {
  const enumerations = [...objectsIn(entities)].flatMap(({ enumeration }) => enumeration ?? []);
  const shared = [...new Set(enumerations)].flatMap(({ name, values }) =>
    values
      .flatMap(({ label }) => [...new Set(Object.values(label).map(fold))])
      .filter((word, at, words) => words.indexOf(word) !== at)
      .map((word) => `${name}: ${word}`),
  );
  expect(shared).toEqual([]);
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

/** Each catalogue's pairs, at any depth of its rows. */
function catalogues() {
  return listFiles(ROOT, 'schemas')
    .filter((path) => /\/catalogues\/\w+\.json$/.test(path))
    .map((path) => ({
      name: basename(path, '.json'),
      pairs: [...objectsIn(JSON.parse(readText(ROOT, path)))].flatMap((row) =>
        Object.keys(row)
          .filter((key) => key.endsWith('_fr'))
          .map((key) => mapLanguages((language) => row[key.replace(/fr$/, language)])),
      ),
    }));
}

function faultsOf(text) {
  const forms = (language) =>
    typeof text[language] === 'object' ? Object.values(text[language]) : [text[language]];
  const usual = (language) => text[language]?.other ?? text[language];
  const missing = LANGUAGES.filter((language) => forms(language).some((form) => !form?.trim()));
  if (missing.length > 0)
    return missing.map((language) => `no ${language} for "${LANGUAGES.map(usual).find(Boolean)}"`);
  // A plural form may spell its number out, as "one" and the Arabic dual do.
  const placeholders = (form, language) => {
    const names = new Set(form.match(/\{[\w.]+\}/g));
    if (form !== usual(language) && usual(language).includes('{count}')) names.add('{count}');
    return [...names].sort().join();
  };
  const expected = placeholders(usual('fr'), 'fr');
  return [
    ...forms('ar')
      .filter((form) => !/\p{Script=Arabic}/u.test(form) && !NEUTRAL.test(form))
      .map((form) => `not Arabic: "${form}"`),
    ...forms('en')
      .filter((form) => FRENCH.test(form))
      .map((form) => `not English: "${form}"`),
    ...LANGUAGES.flatMap((language) =>
      forms(language).filter((form) => placeholders(form, language) !== expected),
    ).map((form) => `other placeholders in "${form}"`),
  ];
}

/** Reads the source, since some texts stand inside functions, where no import reaches them. */
function faultsInSource(path, source) {
  const texts = [];
  function visit(node) {
    const given = propertiesOf(node).filter(([key]) => LANGUAGES.includes(key));
    const phrases = given.map(([language, value]) => [language, phraseOf(value)]);
    if (phrases.length > 0 && phrases.every(([, phrase]) => phrase !== undefined))
      texts.push(Object.fromEntries(phrases));
    if (ts.isCallExpression(node) && node.expression.text === 'defineTexts')
      for (const [, value] of propertiesOf(node.arguments[0]))
        if (ts.isStringLiteralLike(value)) texts.push(mapLanguages(() => value.text));
    ts.forEachChild(node, visit);
  }
  if (/\b(fr|ar|en)"?:|defineTexts\(/.test(source))
    visit(ts.createSourceFile(path, source, ts.ScriptTarget.Latest));
  return texts.flatMap(faultsOf).map((fault) => `${path}: ${fault}`);
}

function propertiesOf(node) {
  if (!ts.isObjectLiteralExpression(node)) return [];
  return node.properties
    .filter((property) => property.name)
    .map((property) => [property.name.text, property.initializer ?? property]);
}

function phraseOf(node) {
  if (ts.isStringLiteralLike(node)) return node.text;
  const forms = Object.fromEntries(propertiesOf(node).map(([form, { text }]) => [form, text]));
  return 'other' in forms ? forms : undefined;
}

function objectsIn(node, seen = new Set()) {
  if (typeof node === 'object' && node !== null && !seen.has(node)) {
    seen.add(node);
    for (const child of Object.values(node)) objectsIn(child, seen);
  }
  return seen;
}
