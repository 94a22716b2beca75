// The pictures of the user guides, each taken on the demo in the language of its guide.
import type { Locator, Page } from '@playwright/test';
import { type Language, translate } from 'makhbar/model';
import { buttonTexts } from '../admin/platform/transfer/buttonTexts.ts';
import { texts as transferTexts } from '../admin/platform/transfer/texts.ts';
import { settled } from '../tests/e2e/support.ts';

export interface Picture {
  /** A demo account, or null for a visitor. */
  as: string | null;
  path: string;
  /** Where the picture starts, and how wide it is. By default, the screen under its breadcrumb. */
  frame?(page: Page): Locator;
  /** By default, the frame's. */
  height?: number;
  prepare?(page: Page, language: Language): Promise<void>;
}

const ACCOUNTS_FILE = [
  'username;name;email',
  'n_haddad;Nora Haddad;n_haddad@example.org',
  's_amrani;Salim Amrani;s_amrani.example.org',
].join('\n');

const lastCardWith = (selector: string) => (page: Page) =>
  page.locator(`main .MuiCard-root:has(${selector})`).last();

export const PICTURES: Record<string, Picture> = {
  'sign-in': { as: null, path: '/login', frame: lastCardWith('input[type=password]'), height: 325 },
  bar: {
    as: 'establishment',
    path: '/userinfo',
    frame: (page) => page.locator('header'),
    height: 52,
  },
  profile: { as: 'establishment', path: '/userinfo', height: 380 },
  list: { as: 'superadmin', path: '/users', height: 330 },
  import: {
    as: 'superadmin',
    path: '/users',
    frame: (page) => page.getByRole('dialog'),
    prepare: checkAccountsFile,
  },
  account: { as: 'superadmin', path: '/users/2/show', height: 232 },
  record: { as: 'researcher', path: '/private/record', height: 290 },
  achievements: { as: 'researcher', path: '/private/index', height: 450 },
  publications: { as: 'researcher', path: '/private/publications', height: 420 },
  calls: { as: 'researcher', path: '/demand/project', height: 300 },
  dossier: { as: 'researcher', path: '/demands/2', height: 380 },
  member: { as: 'researcher', path: '/demands/15/show', height: 260 },
  supplements: { as: 'teamhead', path: '/demands/3/show', height: 298 },
  project: { as: 'researcher', path: '/projects/65/show', height: 310 },
  contract: { as: 'researcher', path: '/contracts/52/show', height: 540 },
  structure: {
    as: 'director',
    path: '/teams/1/show?tab=memberships.team_id',
    height: 560,
  },
  invitation: { as: 'expert2', path: '/evaluations/2/show', height: 385 },
  grading: { as: 'expert1', path: '/evaluations/1/show', height: 560 },
  council: {
    as: 'expert2',
    path: '/council-sessions/1/show',
    frame: lastCardWith('table'),
    height: 400,
  },
  endorsement: { as: 'establishment', path: '/demand-endorsements/1/show', height: 400 },
  validation: { as: 'establishment', path: '/pre/validation', height: 350 },
  cockpit: { as: 'agency_st', path: '/campaigns/2/show', height: 560 },
  admissibility: { as: 'agency_st', path: '/demands/18/show', height: 570 },
  experts: {
    as: 'agency_st',
    path: '/demands/1/show?tab=experts',
    frame: lastCardWith('table'),
    height: 300,
  },
  ranking: { as: 'agency_st', path: '/campaigns/2/show?tab=ranking', height: 600 },
  session: { as: 'agency_st', path: '/council-sessions/2/show', height: 270 },
  allocation: { as: 'agency_st', path: '/contracts/52/show', height: 322 },
  amendment: { as: 'agency_st', path: '/project-amendments/1/show', height: 325 },
  duplicates: { as: 'agency_st', path: '/pre/duplicates', height: 280 },
  grid: { as: 'superadmin', path: '/grids/1/show', height: 500 },
  chapters: { as: 'superadmin', path: '/budget-chapters', height: 400 },
};

async function checkAccountsFile(page: Page, language: Language): Promise<void> {
  const button = (name: string): Locator => page.getByRole('button', { name, exact: true });
  await button(translate(buttonTexts.import, language)).click();
  await page
    .getByRole('dialog')
    .locator('input[type=file]')
    .setInputFiles({ name: 'users.csv', mimeType: 'text/csv', buffer: Buffer.from(ACCOUNTS_FILE) });
  await button(translate(transferTexts.check, language)).click();
  await page.getByLabel(translate(transferTexts.skipErrors, language)).waitFor();
  await settled(page);
}
