import { defineAdminFeature } from 'makhbar/admin';
import { lazy } from 'react';

export default defineAdminFeature({
  routes: [{ path: '/journal-review', component: lazy(() => import('./JournalReview.tsx')) }],
});
