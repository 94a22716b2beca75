// A new context has an empty cache and a new process, which doubles the cost of the first page.
// So a worker keeps one context, and each test gets a new page in it, with no cookie or storage.
import { test as base } from '@playwright/test';

let kept;

async function keepContext(browser) {
  const context = await browser.newContext();
  // Chromium ends its renderer process with the last page.
  const spare = await context.newPage();
  const origins = new Set();
  context.on('page', (page) =>
    // A tab that opens only to download a file has no address.
    page.on('framenavigated', (frame) => frame.url() && origins.add(new URL(frame.url()).origin)),
  );
  const devtools = await context.newCDPSession(spare);
  async function reset() {
    for (const page of context.pages()) if (page !== spare) await page.close();
    await context.setOffline(false);
    await context.clearCookies();
    origins.delete('null');
    for (const origin of origins)
      await devtools.send('Storage.clearDataForOrigin', { origin, storageTypes: 'local_storage' });
    origins.clear();
  }
  return { context, reset };
}

/** A file that sets a context's options, such as a time zone, takes Playwright's own `test`. */
export const test = base.extend({
  context: async ({ browser }, provide) => {
    kept ??= await keepContext(browser);
    await provide(kept.context);
    await kept.reset();
  },
  page: async ({ context }, provide) => provide(await context.newPage()),
});

export { expect } from '@playwright/test';
