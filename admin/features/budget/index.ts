import { defineAdminFeature } from 'makhbar/admin';
import { lazy } from 'react';

export default defineAdminFeature({
  routes: [{ path: '/budget/statement', component: lazy(() => import('./StatementPage.tsx')) }],
});
