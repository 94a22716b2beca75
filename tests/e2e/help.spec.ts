import { expect, test } from '@playwright/test';
import { seriousFindings, settled, withProduct } from './support.ts';

const product = withProduct();

for (const { language, dir, width, button, heading } of [
  { language: 'fr', dir: 'ltr', width: 1440, button: /^Aide sur/, heading: 'Remplir et soumettre' },
  { language: 'ar', dir: 'rtl', width: 375, button: /^مساعدة/, heading: 'ملء الملف وإيداعه' },
]) {
  test.describe(`in ${language}, at ${width} px`, () => {
    test.use({ viewport: { width, height: 800 } });

    test('the help button opens the screen’s section', async ({ page, context }) => {
      const fitsWidth = () => document.documentElement.scrollWidth <= innerWidth;
      await product.open(page, 'researcher', '/demands/2', language);
      await settled(page);
      expect(await page.evaluate(fitsWidth)).toBe(true);
      const [guide] = await Promise.all([
        context.waitForEvent('page'),
        page.getByRole('link', { name: button }).press('Enter'),
      ]);
      await expect(guide).toHaveURL(product.url(`/help/${language}/applicant#fill`));
      await guide.waitForLoadState();
      await expect(guide.getByRole('heading', { name: heading })).toBeInViewport();
      await expect(guide.locator('html')).toHaveAttribute('dir', dir);
      expect(
        await guide.evaluate(() => [...document.images].every((one) => one.naturalWidth)),
      ).toBe(true);
      expect(await guide.evaluate(fitsWidth)).toBe(true);
      expect(await seriousFindings(guide)).toEqual([]);
    });
  });
}
