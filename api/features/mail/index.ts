import { defineFeature } from 'makhbar/api';
import { deliverMailJob } from './deliver.ts';
import { mailRoutes } from './routes.ts';

export default defineFeature({ routes: mailRoutes, jobs: [deliverMailJob] });
