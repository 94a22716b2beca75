import { defineFeature } from 'makhbar/api';
import { classifyRoute } from './classify.ts';
import { createJournals } from './demo.ts';
import { journalHooks, rankingHooks } from './hooks.ts';

export default defineFeature({
  hooks: [journalHooks, rankingHooks],
  routes: [classifyRoute],
  demo: [{ order: 40, run: (ctx) => createJournals(ctx) }],
});
