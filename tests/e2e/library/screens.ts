// What the slots and the screen keywords of the examples show.
import { expect, test } from '@playwright/test';
import { go } from '../support.ts';
import { filtered } from './client.ts';

async function expectTexts(scope, ...texts) {
  for (const text of texts)
    await expect(scope.getByText(text).filter({ visible: true }).first(), text).toBeVisible();
}

export function testScreens(library) {
  const { ids, admin, addLoan, addMember } = library;

  test('slots.md: every screen', async ({ page }) => {
    await library.open(page, null, '/login', 'en');
    await expectTexts(page, 'Browse as a guest', 'Join at any branch.');

    await library.open(page, 'librarian', '/dashboard', 'en');
    await expectTexts(page, 'Quiet, please.', 'Call the desk', 'Quick entry', 'Closed on Friday.');
    await expectTexts(page, 'Seats', 'Late loans', 'Fines by month', 'Front desk');
    await go(page, '/userinfo');
    await expectTexts(page, 'My loans', 'Show it at the desk.');
    await go(page, '/hours');
    await expectTexts(page, 'Every day, from 9 to 5.');
    await go(page, '/desk/lending');
    await expectTexts(page, 'Lending', 'On loan', 'As JSON');
  });

  test('slots.md and pages.md: one entity’s screens', async ({ page }) => {
    const book = {
      title: 'Candide',
      year: 1759,
      branch_id: ids.North,
      insured_for: '12000',
      shelf: 'Z9',
    };
    const loan = await addLoan({}, book);
    await library.open(page, 'superadmin', filtered('/books', { year_gte: 1700 }), 'en');
    await expectTexts(page, 'All that the library holds', 'Print the shelf list', 'North branch');
    await expect(page.getByRole('row').filter({ hasText: /Solaris|Nedjma|Candide/ })).toHaveText([
      /1961/,
      /1956/,
      /1759/,
    ]);
    await expect(page.getByRole('button', { name: 'Import' })).toBeHidden();

    await page.goto(library.url(filtered('/books', { kind: 'journal' })));
    await expect(page.getByRole('columnheader', { name: 'Issn' })).toBeVisible();
    await page.goto(library.url(filtered('/books', { q: 'Candide' })));
    await page.getByRole('checkbox', { name: 'Select Candide' }).check();
    await expectTexts(page, '1 old');
    await page.getByRole('button', { name: 'Reshelve' }).click();
    await page.getByRole('dialog').getByRole('button', { name: 'Confirm' }).click();
    await expect(page.getByRole('dialog')).toBeHidden();
    await expect.poll(() => admin('GET', `/books/${loan.book_id}`)).toMatchObject({ shelf: 'C-1' });

    await go(page, `/books/${loan.book_id}/show`);
    await expectTexts(
      page,
      'Handle with gloves.',
      'Read 0 times',
      'Recommend',
      'Edits',
      'Value',
      '12.00',
    );
    await expect(page.getByText('C-1')).toBeHidden();
    await expect(page.getByRole('tab')).toHaveText([
      /Summary/,
      /Loans\s*1/,
      /Same year\s*1/,
      /History/,
    ]);

    await go(page, '/books/create');
    await expectTexts(page, 'Search before you add.', 'See the title page.', 'Thirteen digits.');
    await go(page, '/rooms');
    await expectTexts(page, 'Door: A1');

    await addMember({ name: 'Leaver' });
    await go(page, '/members');
    await page.getByRole('checkbox', { name: 'Select Leaver' }).check();
    await page.getByRole('button', { name: 'Delete' }).click();
    await page.getByRole('dialog').getByRole('button', { name: 'Delete' }).click();
    await expectTexts(page, 'Delete one record at a time.');
  });
}
