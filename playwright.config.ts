import { execSync } from 'node:child_process';
import { defineConfig } from '@playwright/test';

/** The headless shell is the same engine, without the cost of a browser's window. */
const FIND_CHROMIUM = 'command -v chromium-headless-shell || command -v chromium';

export default defineConfig({
  testDir: 'tests/e2e',
  timeout: 600_000,
  expect: { timeout: 20_000 },
  globalSetup: './tests/e2e/demo.ts',
  workers: 2,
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
      ],
    },
  },
});
