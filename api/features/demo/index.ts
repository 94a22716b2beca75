import { defineFeature } from 'makhbar/api';
import { DEMO_ACCOUNTS, DEMO_PASSWORD, createAccounts } from './accounts.ts';
import { createBacklog } from './backlog.ts';
import { createCountry } from './country.ts';
import { createFoundation } from './foundation.ts';

export default defineFeature({
  demo: [
    { order: 10, essential: true, run: createFoundation },
    {
      order: 20,
      essential: true,
      run: createAccounts,
      notice: `Demo accounts, password ${DEMO_PASSWORD}: ${DEMO_ACCOUNTS.map(({ username }) => username).join(', ')}`,
    },
    { order: 30, run: (ctx) => createCountry(ctx) },
    { order: 31, run: createBacklog },
  ],
});
