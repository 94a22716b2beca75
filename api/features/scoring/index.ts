import { defineFeature } from 'makhbar/api';
import { gridRoutes, scoreRoutes } from './routes.ts';
import { gridHooks } from './versions.ts';

export default defineFeature({
  hooks: [gridHooks],
  routes: [...scoreRoutes, ...gridRoutes],
  privileges: [
    {
      resource: 'scores',
      label: { fr: 'Scores', ar: 'النقاط المحصلة', en: 'Scores' },
      actions: { read: { fr: 'Consulter', ar: 'الاطلاع', en: 'View' } },
      // A score holds nothing but validated works, memberships and the grid, which all can read.
      grants: { everyone: { read: ['all'] } },
    },
  ],
});
