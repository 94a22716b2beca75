import { execSync } from 'node:child_process';
import { defineConfig } from '@playwright/test';

/** The headless shell is the same engine, without the cost of a browser's window. */
const FIND_CHROMIUM = 'command -v chromium-headless-shell || command -v chromium';

const LONG = ['year.spec.ts', 'nationalCall.spec.ts', 'tour.spec.ts'];

export default defineConfig({
  testDir: 'tests/e2e',
  timeout: 300_000,
  expect: { timeout: 20_000 },
  globalSetup: './tests/e2e/demo.ts',
  // A worker waits for a third of its time, so three keep two cores busy.
  workers: 3,
  // The longest files go first, so that the workers end together.
  projects: [
    { name: 'long', testMatch: LONG },
    { name: 'workspaces', testMatch: '*Workspace.spec.ts' },
    { name: 'tasks', testIgnore: [...LONG, '*Workspace.spec.ts'] },
  ],
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  use: {
    viewport: { width: 1440, height: 900 },
    contextOptions: { reducedMotion: 'reduce' },
    actionTimeout: 30_000,
    screenshot: 'only-on-failure',
    launchOptions: {
      executablePath: process.env.CHROMIUM ?? execSync(FIND_CHROMIUM).toString().trim(),
      args: [
        '--disable-gpu',
        '--disable-background-networking',
        '--disable-component-update',
        '--disable-sync',
        '--disable-quic',
        '--no-first-run',
        // Fewer processes to start, and fewer messages between them.
        '--in-process-gpu',
        '--enable-features=NetworkServiceInProcess2',
        '--disable-site-isolation-trials',
        '--renderer-process-limit=1',
        // A page lives for seconds, too few to repay optimising its code or collecting in parallel.
        '--js-flags=--no-turbofan --invocation-count-for-maglev=3000 --single-threaded-gc --min-semi-space-size=64 --max-semi-space-size=64',
      ],
    },
  },
});
