import { expect, test } from '@playwright/test';
import { withProduct } from './support.ts';

const product = withProduct({ flags: ['--no-interface'] });

test('the API reference works with nothing from other hosts, under the content policy', async ({
  page,
}) => {
  const faults = [];
  page.on('request', (request) => {
    if (!request.url().startsWith(product.url()) && !/^(data|blob):/.test(request.url()))
      faults.push(request.url());
  });
  page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
  await page.goto(product.url('/api/docs'));
  await page.locator('[data-tag="teams"]').click();
  await page.getByText('Create team', { exact: true }).click();
  await expect(page.getByText('teams.create')).toBeVisible();
  await expect(page.locator('.body-param__example')).toContainText('laboratory_id');

  await page.getByLabel('Select a definition').selectOption({ label: 'Classic' });
  await expect(page.locator('[data-tag="searcher"]')).toBeVisible();
  expect(faults).toEqual([]);
});
