// `ETag` and `If-Match`, which carry a record's version.
import type { FastifyReply } from 'fastify';
import { fill, isValues } from 'makhbar/model';
import { atomically } from '../database/atomically.ts';
import type { Entity } from '../entity.ts';
import { AppError, invalidField } from '../errors.ts';
import { lockRecord } from '../records/locks.ts';
import { loadReadable } from '../records/read.ts';
import { texts } from '../texts.ts';
import type { AnyRoute } from './route.ts';
import { texts as own } from './texts.ts';

export const TAG_HEADER = { ETag: { type: 'string' } };

export function setEntityTag(reply: FastifyReply, record: unknown): void {
  if (isValues(record) && Number.isInteger(record.version))
    reply.header('etag', `"${record.version}"`);
}

/** The route, which also gives the `ETag` of the record that it answers with. */
export function tagged(route: AnyRoute): AnyRoute {
  return {
    ...route,
    headers: { ...route.headers, ...TAG_HEADER },
    async handler(call) {
      const record = await route.handler(call);
      setEntityTag(call.reply, record);
      return record;
    },
  };
}

/** The route, which also heeds `If-Match`. The record stays locked from the check to the commit. */
export function conditional(entity: Entity, route: AnyRoute): AnyRoute {
  return {
    ...route,
    takesIfMatch: true,
    handler(call) {
      const header = call.request.headers['if-match'];
      if (header === undefined) return route.handler(call);
      const tags = tagsIn(header);
      const id = Number(Object.values(call.params as object)[0]);
      return atomically(call.ctx, async (ctx) => {
        await lockRecord(ctx, entity, id);
        const { record } = await loadReadable(ctx, entity, id);
        if (!tags.includes('*') && !tags.includes(`"${record.version}"`))
          throw new AppError(412, 'stale_version', fill(texts.stale));
        return route.handler({ ...call, ctx });
      });
    },
  };
}

/** A proxy that compresses a reply marks its tag as weak. It still names the same version. */
function tagsIn(header: string): string[] {
  const items = header.split(',').map((tag) => tag.trim().replace(/^W\/(?=")/, ''));
  const tags = items.filter(Boolean);
  if (tags.length > 0 && tags.every((tag) => /^(\*|"[^"]*")$/.test(tag))) return tags;
  throw invalidField('If-Match', own.badTag);
}
