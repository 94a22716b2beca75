import { defineConfig } from 'vitest/config';

/**
 * `npm test`, which must end within five minutes on the embedded database: the generator, the
 * model, and the main paths of the API. `npm run test:slow` runs every other file.
 */
const QUICK = [
  'tests/*.test.ts',
  'tests/model/*.test.{ts,tsx}',
  'tests/generator/!(branches|evolution|rowsAtRisk).test.ts',
  // Records, rights and HTTP.
  'tests/api/{access,aggregate,deletion,hookCalls,openapi,queries,records,retries}.test.ts',
  'tests/api/{schemaRules,together,totals,versions,writes}.test.ts',
  // The platform.
  'tests/api/{administration,changes,documents,help,import,importCells,mail}.test.ts',
  'tests/api/{messages,portal,signIn,tableFiles,trash}.test.ts',
  // Research.
  'tests/api/{achievements,assignment,bibliographyFormats,budget,campaigns}.test.ts',
  'tests/api/{demandRules,demandWorkflow,expertise,laboratories,memberships}.test.ts',
  'tests/api/{publications,registration,scores,scoring-rules}.test.ts',
];
/** These alter the generated declarations, which other files must not see. */
const ALTERING = ['tests/api/aliases.test.ts'];
const patience = { testTimeout: 120_000, hookTimeout: 120_000 };
/** Each file has a database of its own, so a worker loads the product once. */
const shared = { isolate: false, ...patience };

export default defineConfig({
  test: {
    globalSetup: 'tests/support/template.ts',
    maxWorkers: 2,
    projects: [
      { test: { name: 'quick', include: QUICK, ...shared } },
      {
        test: {
          name: 'slow',
          include: ['tests/**/*.test.{ts,tsx}'],
          exclude: [...QUICK, ...ALTERING],
          ...shared,
        },
      },
      { test: { name: 'alone', include: ALTERING, ...patience } },
    ],
  },
});
