import { defineFeature } from 'makhbar/api';
import { createJournals } from './demo.ts';
import { journalHooks, rankingHooks } from './hooks.ts';

export default defineFeature({
  hooks: [journalHooks, rankingHooks],
  demo: [{ order: 40, run: (ctx) => createJournals(ctx) }],
});
