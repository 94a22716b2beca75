import { defineFeature } from 'makhbar/api';
import { paperKinds } from '../papers/public.ts';
import { limitHooks } from './allotments.ts';
import { deliberationRoutes } from './deliberation.ts';
import { demandHooks, settlementHooks } from './hooks.ts';
import { decisionLetter, latestLetter } from './letter.ts';
import { FORMS, partHooks } from './parts.ts';
import { cacheClearingHooks } from './readCache.ts';
import { demandRoutes } from './routes.ts';

export default defineFeature({
  hooks: [...cacheClearingHooks(FORMS), demandHooks, settlementHooks, ...limitHooks, ...partHooks],
  provides: [paperKinds.provide(decisionLetter), paperKinds.provide(latestLetter)],
  routes: [...demandRoutes, ...deliberationRoutes],
});
