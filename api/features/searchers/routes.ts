import {
  DoneSchema,
  IdParams,
  IdSchema,
  LIMITS,
  Type,
  VersionSchema,
  component,
  defineRoute,
  findRecords,
  inputOf,
  recordOf,
} from 'makhbar/api';
import { searcherChangeEntity, searcherEntity } from '../../generated/entities/index.ts';
import { proposeChange } from './changes.ts';
import { PairSchema, declareNamesakes, findDuplicates, findLookalikes } from './duplicates.ts';
import { mergeSearchers, previewMerge } from './merge.ts';
import { MergedAccountSchema } from './mergeAccounts.ts';
import { MovedLinksSchema } from './moveLinks.ts';

const tag = 'searchers';
const merging = { privilege: 'searchers.merge' };
const Name = Type.Optional(Type.String({ maxLength: 255 }));

export const routes = [
  defineRoute({
    method: 'PUT',
    url: '/searchers/:id/change',
    operationId: 'proposeSearcherChange',
    summary: 'Propose a change to one’s own record',
    description: 'It waits for validation, and replaces the proposal that was waiting.',
    tag,
    access: { privilege: 'searchers.propose' },
    params: IdParams,
    body: inputOf(searcherEntity),
    ownValidation: true,
    response: recordOf(searcherChangeEntity),
    handler: ({ ctx, params, body }) => proposeChange(ctx, params.id, body),
  }),
  defineRoute({
    method: 'GET',
    url: '/searchers/duplicates',
    operationId: 'listSearcherDuplicates',
    heavy: true,
    summary: 'List likely duplicates',
    tag,
    access: merging,
    query: Type.Object({
      searcher_id: Type.Optional(IdSchema),
      offset: Type.Optional(Type.Integer({ minimum: 0, maximum: 1_000_000 })),
      limit: Type.Optional(Type.Integer({ minimum: 1, maximum: LIMITS.pageRows })),
    }),
    response: Type.Object({ total: Type.Integer(), pairs: Type.Array(PairSchema) }),
    handler: ({ ctx, query }) => findDuplicates(ctx, query),
  }),
  defineRoute({
    method: 'GET',
    url: '/searchers/lookalikes',
    operationId: 'listSearcherLookalikes',
    summary: 'Find researchers whose name is like this one',
    tag,
    access: { privilege: 'searchers.read' },
    query: Type.Object({
      lastname_fr: Name,
      firstname_fr: Name,
      lastname_ar: Name,
      firstname_ar: Name,
    }),
    response: Type.Array(recordOf(searcherEntity)),
    handler: async ({ ctx, query }) =>
      findRecords(ctx, searcherEntity, { id: await findLookalikes(ctx, query) }),
  }),
  defineRoute({
    method: 'POST',
    url: '/searchers/:id/namesakes',
    operationId: 'declareNamesakes',
    summary: 'Declare that two researchers are different people',
    tag,
    access: merging,
    params: IdParams,
    body: Type.Object({ other_id: IdSchema }),
    response: DoneSchema,
    async handler({ ctx, params, body }) {
      await declareNamesakes(ctx, params.id, body.other_id);
      return { done: true };
    },
  }),
  defineRoute({
    method: 'POST',
    url: '/searchers/:id/merge',
    operationId: 'mergeSearchers',
    summary: 'Merge a duplicate into this researcher',
    description: 'With `dry_run`, gives the same answer and changes nothing.',
    tag,
    access: merging,
    params: IdParams,
    query: Type.Object({ dry_run: Type.Optional(Type.Boolean()) }),
    body: Type.Object({
      duplicate_id: IdSchema,
      version: Type.Optional(VersionSchema),
      duplicate_version: Type.Optional(VersionSchema),
      take: Type.Optional(
        Type.Array(Type.String(), {
          maxItems: 100,
          description: 'The fields in which the duplicate’s value wins.',
        }),
      ),
      account_id: Type.Optional({
        ...IdSchema,
        description: 'The account that stays, when each record has one.',
      }),
    }),
    response: component(
      'Merge',
      Type.Object({
        record: recordOf(searcherEntity),
        links: Type.Array(MovedLinksSchema),
        accounts: Type.Array(MergedAccountSchema),
      }),
    ),
    handler: ({ ctx, params, query, body }) =>
      (query.dry_run ? previewMerge : mergeSearchers)(ctx, params.id, body),
  }),
];
