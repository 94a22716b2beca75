import { defineFeature } from 'makhbar/api';
import { prerequisites } from '../../platform/tasks/public.ts';
import { paperKinds } from '../papers/public.ts';
import { boardRoutes } from './board.ts';
import { councilOptionHooks, deliberatedHooks } from './demands.ts';
import { itemHooks, itemRoutes } from './items.ts';
import { minutes, minutesRoute } from './minutes.ts';
import { recusalHooks } from './recusals.ts';
import { releaseHooks, releaseJob } from './release.ts';
import { renunciationHooks } from './renunciation.ts';
import { reserveHooks } from './reserve.ts';
import { councillorAccess, sessionHooks } from './sessions.ts';

export default defineFeature({
  hooks: [
    councilOptionHooks,
    deliberatedHooks,
    sessionHooks,
    itemHooks,
    recusalHooks,
    releaseHooks,
    reserveHooks,
    renunciationHooks,
  ],
  routes: [...boardRoutes, ...itemRoutes, minutesRoute],
  provides: [
    paperKinds.provide(minutes),
    prerequisites.provide(({ user }) => ({
      'council-sessions.release': { adopted_by_neq: user.id },
    })),
  ],
  jobs: [releaseJob],
  accessOf: councillorAccess,
});
