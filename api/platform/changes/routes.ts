import {
  type Context,
  LabelSchema,
  Type,
  coreTexts,
  defineRoute,
  invalidField,
  requirePrivilege,
} from 'makhbar/api';
import { followable, latestCursor, readChanges } from './feed.ts';
import { numberChanges } from './log.ts';
import { texts } from './texts.ts';
import { watchedEntities } from './watched.ts';

const USUAL_LIMIT = 500;
const MAX_LIMIT = 1000;

export const changesRoute = defineRoute({
  method: 'GET',
  url: '/changes',
  operationId: 'listChanges',
  summary: 'What was created, updated or deleted since a cursor',
  description:
    'Without `after`, gives no change and the current cursor. A 410, `cursor_expired` or `cursor_reset`, means: take a new cursor, then copy the records again.',
  tag: 'changes',
  access: 'signed-in',
  query: Type.Object({
    after: Type.Optional(Type.String({ description: 'The cursor of an earlier reply.' })),
    resources: Type.Optional(
      Type.String({ description: 'Separated by commas. By default, all that you may read.' }),
    ),
    limit: Type.Optional(Type.Integer({ minimum: 1, maximum: MAX_LIMIT, default: USUAL_LIMIT })),
  }),
  response: Type.Object({
    changes: Type.Array(
      Type.Object({
        resource: Type.String(),
        id: Type.Integer(),
        event: Type.Union([
          Type.Literal('created'),
          Type.Literal('updated'),
          Type.Literal('deleted'),
        ]),
      }),
    ),
    cursor: Type.String(),
    more: Type.Boolean({ description: 'Ask again at once, even if this page is empty.' }),
  }),
  async handler({ ctx, query: { after, resources: listed, limit = USUAL_LIMIT }, request }) {
    // Ignored, it would give a newer cursor and no change, and the client would never know.
    if (!after && Object.hasOwn(request.query as object, 'cursor'))
      throw invalidField('cursor', coreTexts.queryParameter, { name: 'after' });
    const resources = listed?.split(',');
    requireFollowable(ctx, resources ?? []);
    await numberChanges(ctx.db);
    if (after === undefined)
      return { changes: [], cursor: await latestCursor(ctx.db), more: false };
    return readChanges(ctx, { after, resources, limit });
  },
});

export const resourcesRoute = defineRoute({
  method: 'GET',
  url: '/changes/resources',
  operationId: 'listFollowableResources',
  summary: 'The resources whose changes you may follow',
  tag: 'changes',
  access: 'signed-in',
  response: Type.Array(Type.Object({ resource: Type.String(), label: LabelSchema })),
  handler: ({ ctx }) =>
    followable(ctx).map(({ resource, plural }) => ({ resource, label: plural })),
});

export function requireFollowable(ctx: Context, resources: string[]): void {
  const known = watchedEntities(ctx.app.registry).map(({ resource }) => resource);
  for (const resource of resources) {
    if (!known.includes(resource)) throw invalidField('resources', texts.unknown, { resource });
    requirePrivilege(ctx, `${resource}.read`);
  }
}
