import { defineFeature } from 'makhbar/api';
import { authorRoutes } from './authors.ts';
import { duplicatesRoute } from './duplicates.ts';
import { achievementHooks } from './hooks.ts';
import { reviewRoute } from './review.ts';

export default defineFeature({
  hooks: [achievementHooks],
  routes: [duplicatesRoute, reviewRoute, ...authorRoutes],
});
