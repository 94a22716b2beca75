// Remakes the manual's pictures: all of them, or those named, as in `npm run screenshots -- list`.
// `--url` takes them on a demo that is already running.
import { mkdtempSync, readFileSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { type Page, chromium } from '@playwright/test';
import type { Language } from 'makhbar/model';
import config from '../playwright.config.ts';
import { installedFolder, makhbarIn } from '../tests/e2e/installed.ts';
import { clientOf, settled } from '../tests/e2e/support.ts';
import { writeExamples } from '../tests/support/examples.js';
import { launch, launchStudio } from '../tests/support/process.ts';
import { PICTURES, type Picture } from './screenshotsOfGuides.ts';

type Client = ReturnType<typeof clientOf>;

const FORMAT = { type: 'webp', quality: 75, animations: 'disabled' } as const;
const MARGIN = 10;
const LANGUAGES: Language[] = ['fr', 'ar', 'en'];
const OVERVIEWS = [
  { name: 'campaign', as: 'agency_st', language: 'fr', path: '/campaigns/2/show' },
  { name: 'laboratory', as: 'director', language: 'ar', path: '/laboratories/1/show' },
];
const THESES = ['Tides of the Severn', 'Bees in the city', 'Clay roofs of the Fens'];

const { values, positionals } = parseArgs({
  options: { url: { type: 'string' } },
  allowPositionals: true,
});
const isWanted = (name: string): boolean => positionals.length === 0 || positionals.includes(name);

const scratch = mkdtempSync(join(tmpdir(), 'makhbar-pictures-'));
const browser = await chromium.launch(config.use?.launchOptions);
try {
  const page = await browser.newPage({ reducedMotion: 'reduce' });
  await pictureDemo(page);
  if (isWanted('blank')) await pictureBlankStart(page);
} finally {
  await browser.close();
  rmSync(scratch, { recursive: true });
}

async function pictureDemo(page: Page): Promise<void> {
  const demo = values.url
    ? { url: values.url, stop: () => undefined }
    : await launch({ DATA_DIR: join(scratch, 'demo'), DATABASE_URL: '' });
  const product = clientOf(() => demo);
  try {
    await page.setViewportSize({ width: 1240, height: 1100 });
    for (const language of LANGUAGES) {
      for (const name of picturesShownIn(language).filter(isWanted))
        await pictureGuide(page, product, name, language);
    }
    await page.setViewportSize({ width: 1280, height: 720 });
    for (const { name, as, language, path } of OVERVIEWS.filter(({ name }) => isWanted(name))) {
      await product.open(page, as, path, language);
      await save(page, `docs/images/${name}-${language}.webp`);
    }
  } finally {
    await demo.stop();
  }
}

function picturesShownIn(language: Language): string[] {
  const folder = `docs/guide/${language}`;
  const pages = readdirSync(folder)
    .filter((file) => file.endsWith('.md'))
    .map((file) => readFileSync(join(folder, file), 'utf8'))
    .join();
  return Object.keys(PICTURES).filter((name) => pages.includes(`images/${name}.webp`));
}

async function pictureGuide(
  page: Page,
  product: Client,
  name: string,
  language: Language,
): Promise<void> {
  const { as, path, prepare, frame, height } = PICTURES[name] as Picture;
  await product.open(page, as, path, language);
  await loaded(page);
  await prepare?.(page, language);
  const box = await (frame?.(page) ?? page.locator('main > .MuiStack-root').first()).boundingBox();
  if (!box) throw new Error(`${path} does not show the frame of "${name}".`);
  const margin = frame ? 0 : MARGIN;
  const clip = {
    x: box.x - margin,
    y: box.y - margin / 2,
    width: box.width + 2 * margin,
    height: height ?? box.height,
  };
  const file = `docs/guide/${language}/images/${name}.webp`;
  await page.screenshot({ ...FORMAT, path: file, clip });
  console.log(file);
}

/** The workspace that docs/blank.md builds: its schema in the studio, and the list made from it. */
async function pictureBlankStart(page: Page): Promise<void> {
  process.env.SCRATCH_DIR = scratch;
  const { root, remove } = await installedFolder();
  await makhbarIn(root, ['init', '.', '--blank', '--no-install']);
  writeExamples('docs/blank.md', root);
  await makhbarIn(root, ['generate']);
  const running = await launchStudio({ DATA_DIR: join(root, '.data'), DATABASE_URL: '' }, root);
  const product = clientOf(() => running);
  try {
    for (const title of THESES)
      await product.call('superadmin', 'POST', '/theses', { title, supervisor_id: 1, fee: '1250' });
    await product.call('superadmin', 'POST', '/theses/1/defend', {});
    await product.open(page, 'superadmin', '/theses', 'en');
    await save(page, 'docs/images/blank.webp');
    await page.goto(running.studio);
    await page
      .getByRole('link', { name: /^Thes[ie]s$/ })
      .first()
      .click();
    await page
      .getByRole('button', { name: /supervisor_id/ })
      .first()
      .click();
    await save(page, 'docs/images/studio.webp');
  } finally {
    await running.stop();
    remove();
  }
}

async function save(page: Page, path: string): Promise<void> {
  await loaded(page);
  await page.screenshot({ ...FORMAT, path });
  console.log(path);
}

/** A screen's parts load one after another, so it must be still twice. */
async function loaded(page: Page): Promise<void> {
  await page.locator('h1').first().waitFor({ state: 'attached', timeout: 120_000 });
  await page.waitForLoadState('networkidle');
  await settled(page);
  await page.waitForTimeout(500);
  await settled(page);
}
