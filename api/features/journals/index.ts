import { defineFeature } from 'makhbar/api';
import { journalHooks, rankingHooks } from './hooks.ts';

export default defineFeature({ hooks: [journalHooks, rankingHooks] });
