import { defineFeature } from 'makhbar/api';
import { announceJob, announcementRules } from './announce.ts';
import { createAnnouncement } from './demo.ts';
import { markMessagesRoute } from './routes.ts';

export default defineFeature({
  routes: [markMessagesRoute],
  hooks: [announcementRules],
  jobs: [announceJob],
  demo: [{ order: 70, run: createAnnouncement }],
});
