import { isDeepStrictEqual } from 'node:util';
import {
  coreTexts,
  defineFeature,
  defineHooks,
  entityAt,
  invalidField,
  orderOf,
  requirePrivilege,
  whereOf,
} from 'makhbar/api';
import { isValues } from 'makhbar/model';
import { savedViewEntity } from '../../generated/entities/index.ts';
import { sharedWithRole } from './sharing.ts';

/** A view travels in an address, with others when they are counted. */
const LONGEST_FILTER = 2000;

const viewHooks = defineHooks(savedViewEntity, {
  beforeWrite({ ctx, values, before }) {
    const { resource, sort } = values;
    const filter = values.filter ?? {};
    if (ctx.system || !resource) return;
    // A view that a change of schema has outdated can still be renamed, or taken off the menu.
    if (before && sort === before.sort && isDeepStrictEqual(filter, before.filter ?? {})) return;
    const entity = entityAt(ctx, resource);
    requirePrivilege(ctx, `${entity.resource}.read`);
    if (!isValues(filter)) throw invalidField('filter', coreTexts.wrongType);
    if (JSON.stringify(filter).length > LONGEST_FILTER)
      throw invalidField('filter', coreTexts.pastLimit, { limit: LONGEST_FILTER });
    // These throw whatever the list would refuse.
    whereOf(ctx, entity, filter);
    if (sort) orderOf(ctx, entity, [sort, 'ASC']);
  },
});

export default defineFeature({
  hooks: [defineHooks(savedViewEntity, sharedWithRole()), viewHooks],
});
