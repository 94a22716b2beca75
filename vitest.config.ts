import { defineConfig } from 'vitest/config';

/** These alter the generated declarations, which other files must not see. */
const ALTERING = ['tests/api/aliases.test.ts'];
const patience = { testTimeout: 120_000, hookTimeout: 120_000 };

export default defineConfig({
  test: {
    globalSetup: 'tests/support/template.ts',
    maxWorkers: 2,
    projects: [
      {
        test: {
          name: 'shared',
          include: ['tests/**/*.test.{ts,tsx}'],
          exclude: ALTERING,
          // Each file has a database of its own, so a worker loads the product once.
          isolate: false,
          ...patience,
        },
      },
      { test: { name: 'alone', include: ALTERING, ...patience } },
    ],
  },
});
