import { defineFeature, defineHooks } from 'makhbar/api';
import { roleEntity, userEntity } from '../../generated/entities/index.ts';
import { meRoute } from './me.ts';
import { signInRoutes } from './signIn.ts';

export default defineFeature({
  routes: [...signInRoutes, meRoute],
  hooks: [
    defineHooks(userEntity, { affectsAccess: true }),
    defineHooks(roleEntity, { affectsAccess: true }),
  ],
});
