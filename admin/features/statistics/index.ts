import { defineAdminFeature } from 'makhbar/admin';
import { lazy } from 'react';

export default defineAdminFeature({
  routes: [{ path: '/pre/statistic', component: lazy(() => import('./StatisticsPage.tsx')) }],
});
