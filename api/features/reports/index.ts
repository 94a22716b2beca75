import { defineFeature } from 'makhbar/api';
import { routes } from './routes.ts';

export default defineFeature({ routes });
