import { defineAdminFeature } from 'makhbar/admin';
import { lazy } from 'react';
import { DUPLICATES_PATH, OWN_RECORD_PATH } from './paths.ts';

export default defineAdminFeature({
  routes: [
    { path: '/pre/validation', component: lazy(() => import('./ValidationPage.tsx')) },
    { path: DUPLICATES_PATH, component: lazy(() => import('./DuplicatesPage.tsx')) },
    {
      path: `${DUPLICATES_PATH}/:id/:duplicate`,
      component: lazy(() => import('./MergePage.tsx')),
      privilege: 'searchers.merge',
    },
    { path: OWN_RECORD_PATH, component: lazy(() => import('./OwnRecordPage.tsx')) },
  ],
});
