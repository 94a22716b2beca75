import { defineFeature } from 'makhbar/api';
import { administrationRoutes } from './administration.ts';
import { forgetExpiredJob } from './expiry.ts';
import { accountLanguage } from './language.ts';
import { meRoute } from './me.ts';
import { policyRoute } from './password.ts';
import { passwordResetRoutes, resetMailJob } from './passwordReset.ts';
import { privilegeLabelsRoute } from './privilegeLabels.ts';
import { profileRoutes } from './profile.ts';
import { roleRules } from './roleRules.ts';
import { sealSecrets } from './sealSecrets.ts';
import { signInRoutes } from './signIn.ts';
import { tokenRoutes } from './tokens.ts';
import { totpRoutes } from './totp.ts';
import { userRules } from './userRules.ts';

export default defineFeature({
  routes: [
    ...signInRoutes,
    ...passwordResetRoutes,
    policyRoute,
    meRoute,
    privilegeLabelsRoute,
    ...profileRoutes,
    ...totpRoutes,
    ...tokenRoutes,
    ...administrationRoutes,
  ],
  hooks: [accountLanguage, userRules, roleRules],
  onStart: sealSecrets,
  jobs: [resetMailJob, forgetExpiredJob],
});
