import { defineFeature } from 'makhbar/api';
import { registrationDecisions } from './decision.ts';
import { createRegistrations } from './demo.ts';
import { registrationRoutes } from './routes.ts';

export default defineFeature({
  routes: registrationRoutes,
  hooks: [registrationDecisions],
  demo: [{ order: 70, run: createRegistrations }],
});
