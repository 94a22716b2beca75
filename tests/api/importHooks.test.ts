import { countRecords, defineFeature, defineHooks, findRecords, invalidField } from 'makhbar/api';
import { expect, test } from 'vitest';
import { postEntity, specialityEntity } from '../../api/generated/entities/index.ts';
import { blueprint } from '../../api/generated/index.ts';
import { ok, startProduct } from '../support/product.ts';

const REFUSAL = { fr: 'Non.', ar: 'لا.' };
const announced = [];
const rules = defineFeature({
  hooks: [
    defineHooks(postEntity, {
      beforeWrite({ values }) {
        if (values.name_fr === 'Nom 20') throw invalidField('name_fr', REFUSAL);
        values.name_ar = `منصب ${values.name_fr}`;
      },
      afterWrite: ({ ctx, record }) => ctx.db.afterCommit(() => announced.push(record.name_fr)),
    }),
    defineHooks(specialityEntity, {
      async beforeWrite({ ctx }) {
        if ((await countRecords(ctx, specialityEntity, { filter: { q: 'Nom' } })) >= 45)
          throw invalidField('name_fr', REFUSAL);
      },
    }),
  ],
});
const { as, system } = await startProduct({
  blueprint: { ...blueprint, features: [...blueprint.features, rules] },
});

const FILE = ['name_fr', ...Array.from({ length: 50 }, (_, index) => `Nom ${index}`)].join('\n');
const load = (resource, query) =>
  ok(as('superadmin').upload(`/${resource}/import?${query}`, 'a.csv', FILE));

test('hooks run once for each saved row of a batch, and leave no trace of a dry run', async () => {
  await load('posts', 'dry_run=true');
  expect(announced).toEqual([]);
  expect(await load('posts', 'skip_errors=true')).toMatchObject({
    created: 49,
    errors: [{ row: 22, column: 'name_fr', message: 'Non.' }],
  });
  expect(announced).toHaveLength(49);
  expect(await findRecords(system, postEntity, { name_ar: 'منصب Nom 49' })).toHaveLength(1);
});

test('a hook that asks the database sees the earlier rows of the file', async () => {
  expect(await load('specialities', 'skip_errors=true')).toMatchObject({ created: 45, refused: 5 });
});
