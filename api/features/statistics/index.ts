import { defineFeature } from 'makhbar/api';
import { filtersOf } from './filters.ts';
import { statisticsRoutes } from './routes.ts';
import { SUBJECTS } from './subjects.ts';

const READ = { read: ['all' as const] };

export default defineFeature({
  routes: statisticsRoutes,
  hooks: SUBJECTS.map((subject) => ({
    entity: subject.entity,
    hooks: { filters: filtersOf(subject), groupings: subject.groupings },
  })),
  privileges: [
    {
      resource: 'statistics',
      label: { fr: 'Statistiques', ar: 'الإحصائيات', en: 'Statistics' },
      actions: { read: { fr: 'Consulter', ar: 'الاطلاع', en: 'Read' } },
      // It only opens the screen: each figure counts the records that its reader may read.
      grants: { directorate: READ, agency: READ, establishment: READ },
    },
  ],
});
