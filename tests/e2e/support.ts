import { cpSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { SERVER_URL, createDatabase } from '../support/database.ts';
import { launch } from '../support/process.ts';

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

/** Starts the product, on a copy of the demo, for the tests of one file. `env` may be a function. */
export function withProduct({ env = {}, flags = [] } = {}) {
  let running, database, dataDir;
  test.beforeAll(async () => {
    dataDir = mkdtempSync(join(tmpdir(), 'makhbar-e2e-'));
    cpSync(process.env.DEMO_DIR, dataDir, { recursive: true });
    database = SERVER_URL && (await createDatabase(process.env.DEMO_DATABASE));
    const own = typeof env === 'function' ? await env() : env;
    running = await launch({ DATA_DIR: dataDir, DATABASE_URL: database?.url ?? '', ...own }, flags);
  });
  test.afterAll(async () => {
    await running?.stop();
    if (database) await database.engine.close();
    rmSync(dataDir, { recursive: true, force: true });
  });

  return clientOf(() => running);
}

/** Opens pages and calls the API of whichever process `current` gives. */
export function clientOf(current) {
  const tokens = new Map();
  const login = (username) => ({ username, password: 'Makhbar2026' });

  return {
    url: (path = '') => current().url + path,
    output: () => current().output(),

    /** Opens `path` as a demo account, or as a visitor when `username` is null. */
    async open(page, username, path = '/', language = 'fr') {
      await page.goto('about:blank');
      await page.context().clearCookies();
      await page.context().addCookies([{ name: 'language', value: language, url: current().url }]);
      if (username)
        await page.request.post(`${current().url}/api/v1/auth/login`, { data: login(username) });
      await page.goto(current().url + path);
    },

    /** Calls /api/v1 as a demo account, and returns the body of a reply that must succeed. */
    async call(username, method, path, body = undefined) {
      const send = (verb, to, payload, token = '') =>
        fetch(`${current().url}/api/v1${to}`, {
          method: verb,
          body: JSON.stringify(payload),
          headers: {
            authorization: `Bearer ${token}`,
            ...(payload && { 'content-type': 'application/json' }),
          },
        });
      if (!tokens.has(username))
        tokens.set(
          username,
          (await (await send('POST', '/auth/login', login(username))).json()).token,
        );
      const reply = await send(method, path, body, tokens.get(username));
      const data = await reply.json();
      expect(reply.status, JSON.stringify(data)).toBeLessThan(300);
      return data;
    },
  };
}

/** Picks an option of an enumeration or reference input. `scope` is a page or a locator. */
export async function choose(scope, label, text) {
  const input = scope.getByRole('combobox', { name: label });
  // A name that arrived while typing would undo the selection that `fill` makes.
  await expect(input).not.toHaveValue(/Chargement|التحميل/);
  await input.fill(text);
  await (scope.page?.() ?? scope).getByRole('option', { name: text }).first().click();
}

const LOADING =
  '.MuiCircularProgress-indeterminate, .MuiLinearProgress-indeterminate, .MuiSkeleton-root';

/** Waits until the screen has a heading and nothing is loading. `expect` would look too seldom. */
export async function settled(page, heading = 'h1') {
  await page.waitForFunction(
    ([wanted, loading]) => document.querySelector(wanted) && !document.querySelector(loading),
    [heading, LOADING],
    { polling: 50 },
  );
}

/** Moves within the application, as a link does, and waits for the new screen. */
export async function go(page, path) {
  await settled(page);
  await page.evaluate(async (to) => {
    if (location.pathname !== to) document.querySelector('h1').dataset.previous = '';
    history.pushState(null, '', to);
    dispatchEvent(new PopStateEvent('popstate'));
  }, path);
  const heading = 'h1:not([data-previous])';
  await test.step(`open ${path}`, () => settled(page, heading));
  await expect(page.locator(heading).first(), path).toBeVisible();
}

/** What axe finds serious or critical on the page. */
export async function seriousFindings(page) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(AXE);
  return page.evaluate(async () => {
    await Promise.allSettled(
      document
        .getAnimations()
        .filter((one) => one.effect.getTiming().iterations !== Infinity)
        .map((one) => one.finished),
    );
    // Milder rules, and the description of each node that passes, are half of axe's time.
    const mild = window.axe._audit.rules.filter(({ impact }) => /minor|moderate/.test(impact));
    const { violations } = await window.axe.run({
      rules: Object.fromEntries(mild.map(({ id }) => [id, { enabled: false }])),
      resultTypes: ['violations'],
      selectors: false,
    });
    return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 200)}`);
  });
}
