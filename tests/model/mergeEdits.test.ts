import fc from 'fast-check';
import { type Field, mergeEdits } from 'makhbar/model';
import { expect, test } from 'vitest';

const label = { fr: '', ar: '' };
const reference = { entity: 'searcher', resource: 'searchers', onDelete: 'restrict' } as const;
const FIELDS: Field[] = [
  { name: 'title', kind: 'text', label },
  { name: 'phone', kind: 'text', label },
  { name: 'keywords', kind: 'keywords', label },
  { name: 'domains', kind: 'references', label },
  {
    name: 'members',
    kind: 'children',
    label,
    fields: [
      { name: 'who', kind: 'reference', label, reference },
      { name: 'role', kind: 'text', label },
      { name: 'share', kind: 'integer', label },
    ],
  },
];

function merged(name: string, base: unknown, mine: unknown, theirs: unknown) {
  const { values, clashes } = mergeEdits(FIELDS, {
    base: { [name]: base },
    mine: { [name]: mine },
    theirs: { [name]: theirs },
  });
  return [values[name], clashes];
}

const member = (who: number, role = 'member', share = 10) => ({ who, role, share });

test('each side keeps the fields that it alone changed', () => {
  const edits = {
    base: { title: 'A', phone: '1' },
    mine: { title: 'B', phone: '1' },
    theirs: { title: 'A', phone: null },
  };
  expect(mergeEdits(FIELDS, edits)).toMatchObject({
    values: { title: 'B', phone: null },
    clashes: [],
  });
});

test.each([
  ['mine prevails in a clash', 'title', 'A', 'B', 'C', 'B', true],
  ['the same change is no clash', 'title', 'A', 'B', 'B', 'B', false],
  ['an empty input is no change', 'title', null, '', 'C', 'C', false],
  ['keywords are joined', 'keywords', 'a|b', 'a|b|c', 'b|d', 'b|d|c', false],
  ['links are joined, each once', 'domains', [1, 2], [1, 3, 4], [1, 2, 4, 5], [1, 3, 4, 5], false],
  ['my order is kept', 'domains', [1, 2], [2, 1], [1, 2, 3], [2, 1, 3], false],
  ['their order is kept', 'domains', [1, 2], [3, 1, 2], [2, 1], [2, 3, 1], false],
])('%s', (_, name, base, mine, theirs, want, clashes) => {
  expect(merged(name, base, mine, theirs)).toEqual([want, clashes ? [name] : []]);
});

test.each([
  {
    name: 'rows added on both sides are all kept',
    mine: [member(1), member(2)],
    theirs: [member(1), member(3)],
    want: [member(1), member(3), member(2)],
  },
  {
    name: 'two cells of one row are joined',
    mine: [member(1, 'head')],
    theirs: [member(1, 'member', 50)],
    want: [member(1, 'head', 50)],
  },
  {
    name: 'a removed row stays removed',
    mine: [member(1), member(2)],
    theirs: [],
    want: [member(2)],
  },
  {
    name: 'a row removed here and changed there is kept, and its change goes to nobody else',
    mine: [member(2)],
    theirs: [member(1, 'head')],
    want: [member(1, 'head'), member(2)],
    clashes: ['members'],
  },
])('$name', ({ mine, theirs, want, clashes = [] }) => {
  expect(merged('members', [member(1)], mine, theirs)).toEqual([want, clashes]);
});

test('a list holds what either side added, and nothing that either removed', () => {
  const ids = fc.uniqueArray(fc.integer({ min: 1, max: 8 }));
  const property = fc.property(ids, ids, ids, (base, mine, theirs) => {
    const [result] = merged('domains', base, mine, theirs) as [number[]];
    const want = [...new Set([...mine, ...theirs])].filter(
      (id) => !base.includes(id) || (mine.includes(id) && theirs.includes(id)),
    );
    expect(result.toSorted()).toEqual(want.toSorted());
  });
  fc.assert(property, { seed: 1 });
});
