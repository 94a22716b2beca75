import { defineConfig } from 'vitest/config';

/** These alter the generated declarations, which other files must not see. */
const ALTERING = ['tests/api/aliases.test.ts'];
/** These start processes, load the whole demo or walk every operation: `npm run test:slow`. */
const SLOW = [
  'tests/package/*.test.ts',
  'tests/generator/{branches,evolution,rowsAtRisk}.test.ts',
  'tests/api/{awards,backup,council,encryptedBackup,everyOperation,export}.test.ts',
  'tests/api/{firstAdministrator,isolation,operations,portalCrawl,rights,statistics,tables}.test.ts',
];
const patience = { testTimeout: 120_000, hookTimeout: 120_000 };
/** Each file has a database of its own, so a worker loads the product once. */
const shared = { isolate: false, ...patience };

export default defineConfig({
  test: {
    globalSetup: 'tests/support/template.ts',
    maxWorkers: 2,
    projects: [
      {
        test: {
          name: 'quick',
          include: ['tests/**/*.test.{ts,tsx}'],
          exclude: [...ALTERING, ...SLOW],
          ...shared,
        },
      },
      { test: { name: 'alone', include: ALTERING, ...patience } },
      { test: { name: 'slow', include: SLOW, ...shared } },
    ],
  },
});
