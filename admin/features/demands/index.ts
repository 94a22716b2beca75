import { defineAdminFeature } from 'makhbar/admin';
import { lazy } from 'react';
import { demandKindsCatalogue } from '../../../model/generated/catalogues/demand_kinds.ts';

const KindPage = lazy(() => import('./DemandsPage.tsx'));
const paths = new Set(
  demandKindsCatalogue.filter(({ dossier }) => dossier).map(({ path }) => path),
);

export default defineAdminFeature({
  routes: [...paths].map((path) => ({ path, component: KindPage })),
});
