import { defineFeature } from 'makhbar/api';
import { changeHooks } from './changes.ts';
import { contractHooks, scopusHooks, searcherHooks } from './hooks.ts';
import { routes } from './routes.ts';

export default defineFeature({
  routes,
  hooks: [searcherHooks, changeHooks, contractHooks, scopusHooks],
});
