import { defineAdminFeature } from 'makhbar/admin';
import { lazy } from 'react';
import { STATEMENT_PATH } from './paths.ts';

export default defineAdminFeature({
  routes: [{ path: STATEMENT_PATH, component: lazy(() => import('./StatementPage.tsx')) }],
});
