import { defineAdminFeature } from 'makhbar/admin';
import { lazy } from 'react';

export default defineAdminFeature({
  routes: [
    {
      path: '/registration',
      component: lazy(() => import('./RegistrationWizard.tsx')),
      public: true,
    },
  ],
});
