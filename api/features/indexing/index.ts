import { defineFeature } from 'makhbar/api';
import { extraQueues } from '../../platform/tasks/public.ts';
import { findHooks, findQueues } from './finds.ts';
import { robotJob } from './robot.ts';
import { indexingRoutes } from './routes.ts';

export default defineFeature({
  hooks: [findHooks],
  provides: [extraQueues.provide(findQueues)],
  routes: indexingRoutes,
  jobs: [robotJob],
});
