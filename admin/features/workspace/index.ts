import { defineAdminFeature } from 'makhbar/admin';
import { lazy } from 'react';

export default defineAdminFeature({
  routes: [
    { path: '/private/private_task', component: lazy(() => import('./TasksPage.tsx')) },
    {
      path: '/private/private_property',
      component: lazy(() => import('./ResponsibilitiesPage.tsx')),
    },
  ],
});
