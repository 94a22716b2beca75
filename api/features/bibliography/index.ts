import { defineFeature } from 'makhbar/api';
import { exportRoutes } from './exportRoutes.ts';
import { importRoutes } from './importRoutes.ts';

export default defineFeature({ routes: [...importRoutes, ...exportRoutes] });
