import { defineFeature } from 'makhbar/api';
import { DEMO_ACCOUNTS, DEMO_PASSWORD, createAccounts } from './accounts.ts';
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
  ],
});
