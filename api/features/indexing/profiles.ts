import {
  type Context,
  type Static,
  Type,
  component,
  findRecord,
  forbidden,
  getRecord,
  nullable,
  permits,
  sql,
} from 'makhbar/api';
import { translate } from 'makhbar/model';
import { outsideProfileEntity, searcherEntity } from '../../generated/entities/index.ts';
import { lookUp } from './refresh.ts';
import { LookupFailure } from './services/failure.ts';
import { type ListedWork, ListedWorkSchema } from './services/figures.ts';
import { SOURCES, SOURCE_NAMES, type SourceName, obstacleTo } from './sources.ts';

/** Services are paid by the request, and their figures do not move by the minute. */
const FRESH_FOR_MS = 600_000;

export const SourceSchema = Type.Unsafe<SourceName>({ type: 'string', enum: SOURCE_NAMES });
export const ReasonSchema = Type.Object({ reason: Type.String(), message: Type.String() });

export const OutsideFiguresSchema = component(
  'OutsideFigures',
  Type.Object({
    source: SourceSchema,
    source_name: Type.String(),
    identifier: nullable(Type.String()),
    fetched_at: nullable(
      Type.String({ description: 'Null, like every figure, until a look-up succeeds.' }),
    ),
    citations: nullable(Type.Integer()),
    h_index: nullable(Type.Integer()),
    publication_count: nullable(Type.Integer()),
    publications: Type.Array(ListedWorkSchema),
    photo_url: nullable(Type.String({ description: 'A path on this server.' })),
    can_refresh: Type.Boolean({
      description: 'You hold the right, and nothing stands in the way.',
    }),
    obstacle: nullable({ ...ReasonSchema, description: 'Why no look-up is possible.' }),
    last_failure: nullable({ ...ReasonSchema, description: 'Why the latest look-up failed.' }),
  }),
);

export type OutsideFigures = Static<typeof OutsideFiguresSchema>;

/** The last known figures. No service is called. */
export async function knownFigures(
  ctx: Context,
  searcherId: number,
  source: SourceName,
): Promise<OutsideFigures> {
  const { service } = SOURCES[source];
  const { identifier, obstacle } = await prepare(ctx, searcherId, source);
  const profile = identifier
    ? await findRecord(ctx, outsideProfileEntity, { searcher_id: searcherId, source, identifier })
    : undefined;
  return {
    source,
    source_name: service.name,
    identifier,
    fetched_at: profile?.fetched_at ?? null,
    citations: profile?.citations ?? null,
    h_index: profile?.h_index ?? null,
    publication_count: profile?.publication_count ?? null,
    publications:
      (profile?.listing as { publications: ListedWork[] } | null | undefined)?.publications ?? [],
    photo_url: profile?.photo ? `/api/v1/files/${profile.photo.id}` : null,
    can_refresh: !obstacle && (await mayRefresh(ctx, searcherId)),
    obstacle: explain(ctx, obstacle),
    last_failure: explain(
      ctx,
      profile?.failure ? new LookupFailure(profile.failure, service.name) : undefined,
    ),
  };
}

export async function refreshFigures(
  ctx: Context,
  searcherId: number,
  source: SourceName,
): Promise<OutsideFigures> {
  const { identifier, obstacle } = await prepare(ctx, searcherId, source);
  if (!(await mayRefresh(ctx, searcherId))) throw forbidden();
  if (obstacle || !identifier) throw obstacle;
  const known = await knownFigures(ctx, searcherId, source);
  if (known.fetched_at && Date.now() - Date.parse(known.fetched_at) < FRESH_FOR_MS) return known;
  const failure = await lookUp(ctx, { searcher_id: searcherId, source, identifier });
  if (failure) throw failure;
  return knownFigures(ctx, searcherId, source);
}

export function explain(
  { language }: Context,
  failure?: LookupFailure,
): Static<typeof ReasonSchema> | null {
  return failure ? { reason: failure.reason, message: translate(failure.label, language) } : null;
}

async function prepare(
  ctx: Context,
  searcherId: number,
  source: SourceName,
): Promise<{ identifier: string | null; obstacle?: LookupFailure }> {
  const { service, field } = SOURCES[source];
  const identifier = (await getRecord(ctx, searcherEntity, searcherId))[field] ?? null;
  return {
    identifier,
    obstacle: identifier
      ? await obstacleTo(ctx, service)
      : new LookupFailure('no_identifier', service.name),
  };
}

/** The profile may not exist yet, so the right is checked on the row that it would be. */
async function mayRefresh(ctx: Context, searcherId: number): Promise<boolean> {
  const allowed = await ctx.db.row(
    sql`select 1 from (select ${searcherId}::integer as searcher_id) t where ${permits(ctx, outsideProfileEntity, 'refresh')}`,
  );
  return allowed !== undefined;
}
