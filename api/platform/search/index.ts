import { LIMITS, Type, defineFeature, defineRoute } from 'makhbar/api';
import { SearchGroupSchema, searchEverything } from './search.ts';

export default defineFeature({
  routes: [
    defineRoute({
      method: 'GET',
      url: '/search',
      operationId: 'searchEverything',
      heavy: true,
      summary: 'Search every entity that one may read: exact matches, then near ones',
      tag: 'workspace',
      access: 'signed-in',
      query: Type.Object({ q: Type.String({ maxLength: LIMITS.searchLength }) }),
      response: Type.Array(SearchGroupSchema),
      handler: ({ ctx, query }) => searchEverything(ctx, query.q),
    }),
  ],
});
