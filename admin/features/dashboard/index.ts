import { defineAdminFeature } from 'makhbar/admin';
import { lazy } from 'react';

export default defineAdminFeature({
  routes: [{ path: '/dashboard', component: lazy(() => import('./DashboardPage.tsx')) }],
});
