import { type Context, type Sql, and, sql } from 'makhbar/api';
import { type Scope, today } from 'makhbar/model';
import { REVIEW_TYPES } from '../campaigns/kinds.ts';
import { STATUS } from './states.ts';

/** What narrows a right on demand `t`, beyond its scope. */
export function restrictDemand({
  ctx,
  action,
  scope,
}: {
  ctx: Context;
  action: string;
  scope: Scope;
}): Sql {
  return and([fitsAction(action), scope === 'self' ? undefined : fitsOthers(ctx, action)]);
}

function fitsAction(action: string): Sql | undefined {
  if (action === 'delete') return sql`t.status = ${STATUS.draft}`;
  if (action === 'accept' || action === 'refuse') return sql`t.type <> all(${REVIEW_TYPES})`;
  if (action === 'conclude') return sql`t.type = any(${REVIEW_TYPES})`;
  if (action === 'appeal') return sql`coalesce(t.appeal_until >= ${today()}, false)`;
  return undefined;
}

/** A draft is its applicant's alone, and no officer handles a demand that names them. */
function fitsOthers({ user }: Context, action: string): Sql {
  const { searcher } = user.self;
  return and([
    sql`t.status <> ${STATUS.draft}`,
    action === 'read' || searcher === undefined
      ? undefined
      : sql`t.id not in (select owner_id from demand__people where target_id = ${searcher})`,
  ]);
}
