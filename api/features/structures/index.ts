import { defineFeature, defineHooks } from 'makhbar/api';
import {
  expertContractEntity,
  mandateEntity,
  membershipEntity,
  teamEntity,
} from '../../generated/entities/index.ts';
import { standingOf } from './standing.ts';

export default defineFeature({
  standing: standingOf,
  hooks: [
    defineHooks(teamEntity, { affectsAccess: true }),
    defineHooks(membershipEntity, { affectsAccess: true }),
    defineHooks(mandateEntity, { affectsAccess: true }),
    defineHooks(expertContractEntity, { affectsAccess: true }),
  ],
});
