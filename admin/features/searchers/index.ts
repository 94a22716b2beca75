import { defineAdminFeature } from 'makhbar/admin';
import { lazy } from 'react';

export default defineAdminFeature({
  routes: [
    { path: '/pre/validation', component: lazy(() => import('./ValidationPage.tsx')) },
    { path: '/pre/duplicates', component: lazy(() => import('./DuplicatesPage.tsx')) },
    {
      path: '/pre/duplicates/:id/:duplicate',
      component: lazy(() => import('./MergePage.tsx')),
      privilege: 'searchers.merge',
    },
    { path: '/private/record', component: lazy(() => import('./OwnRecordPage.tsx')) },
  ],
});
