import { defineAdminFeature } from 'makhbar/admin';
import { ResearcherLink, ResearcherOverlay } from './address.tsx';

export default defineAdminFeature({
  links: { searchers: ResearcherLink },
  overlays: [ResearcherOverlay],
});
