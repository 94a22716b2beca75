import {
  IdParams,
  IdSchema,
  Type,
  defineRoute,
  identifier,
  nullable,
  recordOf,
  sql,
} from 'makhbar/api';
import { indexingRunEntity } from '../../generated/entities/index.ts';
import {
  OutsideFiguresSchema,
  ReasonSchema,
  SourceSchema,
  explain,
  knownFigures,
  refreshFigures,
} from './profiles.ts';
import { startRun } from './robot.ts';
import { SOURCES, SOURCE_NAMES, obstacleTo } from './sources.ts';

export const indexingRoutes = [
  defineRoute({
    method: 'GET',
    url: '/searchers/:id/scholar',
    operationId: 'getScholarFigures',
    summary: 'A researcher’s last known Google Scholar figures',
    tag: 'indexing',
    access: { privilege: 'outside-profiles.read' },
    params: IdParams,
    response: OutsideFiguresSchema,
    handler: ({ ctx, params }) => knownFigures(ctx, params.id, 'scholar'),
  }),
  defineRoute({
    method: 'GET',
    url: '/searchers/:id/figures',
    operationId: 'getOutsideFigures',
    summary: 'A researcher’s last known figures from every outside source',
    tag: 'indexing',
    access: { privilege: 'outside-profiles.read' },
    params: IdParams,
    response: Type.Array(OutsideFiguresSchema),
    handler: ({ ctx, params }) =>
      Promise.all(SOURCE_NAMES.map((source) => knownFigures(ctx, params.id, source))),
  }),
  defineRoute({
    method: 'POST',
    url: '/searchers/:id/refresh/:source',
    operationId: 'refreshOutsideFigures',
    repeatable: true,
    summary: 'Ask an outside service for a researcher’s figures',
    description:
      'A failure answers `lookup_<reason>` and keeps the last known figures. Figures under ten minutes old are returned as they are.',
    tag: 'indexing',
    access: { privilege: 'outside-profiles.refresh' },
    params: Type.Object({ id: IdSchema, source: SourceSchema }),
    response: OutsideFiguresSchema,
    handler: ({ ctx, params }) => refreshFigures(ctx, params.id, params.source),
  }),
  defineRoute({
    method: 'GET',
    url: '/indexing/sources',
    operationId: 'listIndexingSources',
    summary: 'Whether each outside source can be called, and how many researchers it covers',
    tag: 'indexing',
    access: { privilege: 'indexing-runs.read' },
    response: Type.Array(
      Type.Object({
        source: SourceSchema,
        source_name: Type.String(),
        obstacle: nullable(ReasonSchema),
        identified: Type.Integer({ description: 'Researchers who have an identifier there.' }),
        fetched: Type.Integer({ description: 'Those of them whose figures are known.' }),
      }),
    ),
    handler: ({ ctx }) =>
      Promise.all(
        SOURCE_NAMES.map(async (source) => {
          const { service, field } = SOURCES[source];
          const counts = await ctx.db.row<{ identified: number; fetched: number }>(sql`
            select count(*) as identified, count(p.fetched_at) as fetched from searcher s
            left join outside_profile p on p.searcher_id = s.id and p.source = ${source} and p.identifier = s.${identifier(field)}
            where s.${identifier(field)} is not null`);
          return {
            source,
            source_name: service.name,
            obstacle: explain(ctx, await obstacleTo(ctx, service)),
            identified: 0,
            fetched: 0,
            ...counts,
          };
        }),
      ),
  }),
  defineRoute({
    method: 'POST',
    url: '/indexing/start',
    operationId: 'startIndexing',
    summary: 'Run the indexing robot now',
    tag: 'indexing',
    access: { privilege: 'indexing-runs.start' },
    status: 202,
    response: recordOf(indexingRunEntity),
    handler: ({ ctx }) => startRun(ctx),
  }),
];
