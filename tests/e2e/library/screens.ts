// What the slots and the screen keywords of the examples show.
import { expect, test } from '@playwright/test';
import { go } from '../support.ts';
import { PNG, filtered } from './client.ts';

const WARNING = 'rgb(120, 67, 0)';

async function expectTexts(scope, ...texts) {
  for (const text of texts)
    await expect(scope.getByText(text).filter({ visible: true }).first(), text).toBeVisible();
}

export function testScreens(library) {
  const { ids, admin, upload, addBook, addLoan, addMember, lend } = library;

  test('slots.md: every screen', async ({ page }) => {
    await library.open(page, null, '/login', 'en');
    await expectTexts(page, 'Browse as a guest', 'Join at any branch.');

    await library.open(page, 'librarian', '/dashboard', 'en');
    await expectTexts(page, 'Quiet, please.', 'Call the desk', 'Quick entry', 'Closed on Friday.');
    await expectTexts(page, 'Seats', 'Late loans', 'Fines by month', 'Front desk');
    await expect(page.getByRole('main')).toContainText(
      /Waiting for you.*Seats.*Fines by month.*Late loans/s,
    );
    const [seats, chart] = await Promise.all(
      ['Seats', 'Fines by month'].map((text) => page.getByText(text).boundingBox()),
    );
    expect(chart.x, 'the chart is under the wide tile, not beside it').toBeCloseTo(seats.x, -2);
    await go(page, '/userinfo');
    await expectTexts(page, 'My loans', 'Show it at the desk.');
    await go(page, '/hours');
    await expectTexts(page, 'Every day, from 9 to 5.');
    await go(page, '/desk/lending');
    await expectTexts(page, 'Lending', 'On loan', 'As JSON');

    const { id } = await lend(await addLoan({}, { title: 'Emma' }));
    await go(page, `/loans/${id}/show`);
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(/Emma.*Rym Saadi/);
    await expect(page.locator('.MuiChip-root', { hasText: 'On loan' })).toHaveCSS('color', WARNING);
    await expect(page.getByRole('list', { name: 'Progress' }).getByRole('listitem')).toHaveText([
      /Requested/,
      /On loan/,
      /Returned/,
    ]);
    const takeBack = page.getByRole('button', { name: 'Take back' });
    await expect(takeBack).toHaveClass(/MuiButton-contained/);
    await takeBack.click();
    await expectTexts(page.getByRole('dialog'), 'Is the book undamaged?');
  });

  test('slots.md: what a reader is not shown', async ({ page }) => {
    const { id } = await addBook();
    await library.open(page, 'reader', '/dashboard', 'en');
    await expectTexts(page, 'My loans');
    await expect(page.getByText('Seats')).toBeHidden();
    await go(page, `/books/${id}/show`);
    await expect(page.getByRole('tab')).toHaveText([/Summary/, /Loans/, /Cost/, /History/]);
    await expect(page.getByText('Edits')).toBeHidden();
  });

  test('slots.md and pages.md: one entity’s screens', async ({ page }) => {
    const book = {
      title: 'Candide',
      year: 1759,
      branch_id: ids.North,
      insured_for: '12000',
      shelf: 'Z9',
      copies: 3,
      price: '9',
      cover: { id: (await upload('/files', 'cover.png', PNG)).id },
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
    await expect(page.getByRole('columnheader')).toHaveText(['', 'Title', 'Year', 'Branch', /.*/]);

    await page.goto(library.url(filtered('/books', { kind: 'journal' })));
    await expect(page.getByRole('columnheader', { name: 'Issn' })).toBeVisible();
    await expect(page.getByRole('combobox', { name: 'Old' })).toBeVisible();
    await expect(page.getByRole('combobox', { name: 'Branch' })).toBeHidden();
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
      'Keep it out of the sun.',
      'Book · 1759 · North branch',
      /^3\s*Copies$/,
    );
    await expect(page.getByRole('button', { name: '1 Loans' })).toBeVisible();
    await expect(page.locator(`main img[src*="${book.cover.id}"]`)).toBeVisible();
    await page.getByRole('tab', { name: 'Summary' }).click();
    await expectTexts(page.getByRole('region', { name: 'At a glance' }), '£9.00');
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
      /Care/,
      /Summary/,
      /Loans\s*1/,
      /Cost/,
      /Same year\s*1/,
      /History/,
    ]);
    await page.getByRole('tab', { name: 'History' }).click();
    await expectTexts(page, 'Created · Loan');

    await go(page, '/books/create');
    await expectTexts(page, 'Search before you add.', 'See the title page.', 'Thirteen digits.');
    await addMember({ name: 'Picked in' });
    await addMember({ name: 'Picked out', active: false });
    await go(page, '/loans/create');
    await page.getByRole('combobox', { name: 'Member' }).fill('Picked');
    await expect(page.getByRole('option', { name: 'Picked' })).toHaveText([/Picked in/]);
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
