import { defineFeature } from 'makhbar/api';
import { DEMO_PASSWORD } from '../../platform/demo/public.ts';
import { DEMO_ACCOUNTS, createAccounts } from './accounts.ts';
import { createAchievements } from './achievements/create.ts';
import { createAnnouncement } from './announcement.ts';
import { createAwards } from './awards.ts';
import { createBacklog } from './backlog.ts';
import { createBudgets } from './budgets.ts';
import { createCalls } from './calls/index.ts';
import { createCountry } from './country.ts';
import { createDemands } from './demands/index.ts';
import { createDepartments } from './departments.ts';
import { createFinds } from './finds.ts';
import { createFoundation } from './foundation.ts';
import { createJournals } from './journals.ts';
import { createProfiles } from './profiles.ts';
import { createRegistrations } from './registrations.ts';
import { createTables } from './tables.ts';

export default defineFeature({
  demo: [
    { order: 10, essential: true, run: createFoundation },
    {
      name: 'accounts',
      order: 20,
      essential: true,
      run: createAccounts,
      notice: `Demo accounts, password ${DEMO_PASSWORD}: ${DEMO_ACCOUNTS.map(({ username }) => username).join(', ')}`,
    },
    { order: 30, run: (ctx) => createCountry(ctx) },
    { order: 31, run: createBacklog },
    { order: 40, run: (ctx) => createJournals(ctx) },
    { order: 41, run: (ctx) => createAchievements(ctx) },
    { order: 50, run: createDemands },
    { order: 60, run: createBudgets },
    { order: 70, run: createDepartments },
    { order: 70, run: createAnnouncement },
    { order: 70, run: createRegistrations },
    {
      order: 80,
      run: createCalls,
      notice: 'A second officer, with the same password: agency_st2',
      username: 'agency_st2',
    },
    { order: 90, run: createAwards },
    { order: 90, run: createFinds },
    { order: 90, run: createTables },
    { order: 90, run: createProfiles },
  ],
});
