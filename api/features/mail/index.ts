import { defineFeature } from 'makhbar/api';
import { deliverMailJob } from './deliver.ts';

export default defineFeature({ jobs: [deliverMailJob] });
