import { expect, test } from 'vitest';
import { searcherEntity } from '../../api/generated/entities/index.ts';
import { DEMO, ok, startProduct } from '../support/product.ts';

const FORMER = { placebirth: ['born_in'], lastname_fr: ['surname_fr'] };
for (const field of searcherEntity.fields) field.aliases = FORMER[field.name];

const { as } = await startProduct();
const root = as('superadmin');
const add = (values) =>
  ok(root.post('/searchers', { firstname_fr: 'Lina', surname_fr: 'Kaci', ...values }));

test('a former name is taken on write, filter and sort, and given in replies', async () => {
  const { id } = await add({ born_in: 'Akbou' });
  expect(await ok(root.get(`/searchers/${id}`))).toMatchObject({
    lastname_fr: 'Kaci',
    surname_fr: 'Kaci',
    placebirth: 'Akbou',
    born_in: 'Akbou',
  });
  expect(
    await ok(root.list('searchers', { filter: { born_in_neq: 'Sétif', surname_fr: 'Kaci' } })),
  ).toMatchObject([{ id }]);
  expect((await ok(root.list('searchers', { sort: ['born_in', 'ASC'] })))[0].id).toBe(id);
});

test('a record sent back whole keeps the value that the client changed, under either name', async () => {
  const created = await add({ born_in: 'Akbou' });
  const path = `/searchers/${created.id}`;
  const byOld = await ok(root.put(path, { ...created, born_in: 'Jijel' }));
  expect(byOld.placebirth).toBe('Jijel');
  const byNew = await ok(root.put(path, { ...byOld, placebirth: 'Batna' }));
  expect(byNew.born_in).toBe('Batna');
  expect(
    (await root.put(path, { born_in: 'Alger', placebirth: 'Oran' })).body.errors,
  ).toHaveProperty('born_in');
});

test('a former name is as private as its field', async () => {
  const researcher = as('researcher');
  expect(await ok(researcher.get(`/searchers/${DEMO.searcher.director}`))).not.toHaveProperty(
    'born_in',
  );
  expect(await ok(researcher.list('searchers', { filter: { born_in: 'Sétif' } }))).toMatchObject([
    { id: DEMO.searcher.researcher },
  ]);
});

test('the document marks it deprecated', async () => {
  const { SearcherRecord, SearcherInput } = (await ok(as().get('/openapi.json'))).components
    .schemas;
  for (const { properties } of [SearcherRecord, SearcherInput])
    expect(properties.born_in).toMatchObject({
      deprecated: true,
      description: 'Use `placebirth`.',
    });
});
