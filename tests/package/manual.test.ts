import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { LIMITS } from 'makhbar/api';
import { expect, test } from 'vitest';
import { testApiGuides } from '../support/apiGuides.ts';
import { ROOT } from '../support/database.ts';
import { pageOf } from '../support/manual.ts';
import { startProduct } from '../support/product.ts';

const product = await startProduct();
const address = await product.server.listen({ host: '127.0.0.1', port: 0 });

test('the guide states the limits', () => {
  const table = readFileSync(pageOf('api.md'), 'utf8').split('## Limits')[1].split('\n## ')[0];
  const figures = [...table.matchAll(/\| (\d+) ?(\w*)/g)].map(
    ([, figure, unit]) => figure * ({ KiB: 2 ** 10, MiB: 2 ** 20 }[unit] ?? 1),
  );
  expect(figures).toEqual(Object.values(LIMITS));
});

testApiGuides(join(ROOT, 'docs'), product, address);
