import { defineFeature } from 'makhbar/api';
import { robotJob } from './robot.ts';
import { indexingRoutes } from './routes.ts';

export default defineFeature({ routes: indexingRoutes, jobs: [robotJob] });
