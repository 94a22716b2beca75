import { defineFeature } from 'makhbar/api';
import { achievementCalls } from './calls/achievements.ts';
import { laboratoryCalls } from './calls/laboratories.ts';
import { mailCalls } from './calls/mail.ts';
import { registrationCalls } from './calls/registration.ts';
import { searcherCalls } from './calls/searchers.ts';
import { sessionCalls } from './calls/session.ts';
import { teamCalls } from './calls/teams.ts';
import { mountCalls } from './mount.ts';

export default defineFeature({
  routes: [
    mountCalls({
      ...sessionCalls,
      ...searcherCalls,
      ...registrationCalls,
      ...achievementCalls,
      ...laboratoryCalls,
      ...teamCalls,
      ...mailCalls,
    }),
  ],
});
