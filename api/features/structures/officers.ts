import { asSystem, defineHooks, findRecord, invalidField } from 'makhbar/api';
import { roleEntity, userEntity } from '../../generated/entities/index.ts';
import { texts } from './texts.ts';

/** These roles reach nothing until the account says where its holder works. */
const POSTS = { agency: 'agency_id', establishment: 'establishment_id' } as const;

export const officerHooks = defineHooks(userEntity, {
  async afterWrite({ ctx, record, changed }) {
    if (ctx.system) return;
    for (const [code, field] of Object.entries(POSTS)) {
      if (record[field] !== null || !(changed.includes('role_ids') || changed.includes(field)))
        continue;
      const role = await findRecord(asSystem(ctx), roleEntity, { id: record.role_ids, code });
      if (role)
        throw invalidField(field, texts.roleNeedsPost, { role: role.display, name: record.name });
    }
  },
});
