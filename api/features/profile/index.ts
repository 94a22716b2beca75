import { IdParams, defineFeature, defineRoute } from 'makhbar/api';
import { DetailsSchema, searcherDetails } from './details.ts';
import { RelationsSchema, searcherRelations } from './relations.ts';
import { TeamDetailsSchema, teamDetails } from './team.ts';

const ofSearcher = {
  method: 'GET',
  tag: 'searchers',
  access: { privilege: 'searchers.read' },
  params: IdParams,
} as const;

export default defineFeature({
  routes: [
    defineRoute({
      ...ofSearcher,
      url: '/searchers/:id/details',
      operationId: 'getSearcherDetails',
      summary: 'Get a researcher with their career, domains and expert contracts',
      response: DetailsSchema,
      handler: ({ ctx, params }) => searcherDetails(ctx, params.id),
    }),
    defineRoute({
      ...ofSearcher,
      url: '/searchers/:id/relations',
      operationId: 'getSearcherRelations',
      summary: 'List a researcher’s teams, laboratories, projects and mixed teams',
      response: RelationsSchema,
      handler: ({ ctx, params }) => searcherRelations(ctx, params.id),
    }),
    defineRoute({
      method: 'GET',
      url: '/teams/:id/details',
      operationId: 'getTeamDetails',
      summary: 'Get a team with its domains and members',
      tag: 'teams',
      access: { privilege: 'teams.read' },
      params: IdParams,
      response: TeamDetailsSchema,
      handler: ({ ctx, params }) => teamDetails(ctx, params.id),
    }),
  ],
});
