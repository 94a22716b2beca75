import { lastOfEach } from 'makhbar/model';
import { inTransaction, systemContext } from './context.ts';
import type { Db } from './database/db.ts';
import { SETUP_LOCK } from './database/migrate.ts';
import { sql } from './database/sql.ts';
import type { App, DemoPart, Registry } from './types.ts';

/** Fills a database that has no account with the demo, and says whether it did. */
export function loadDemo(app: App, { essentialOnly = false } = {}): Promise<boolean> {
  return inTransaction(systemContext(app), async (ctx) => {
    await ctx.db.rows(sql`select pg_advisory_xact_lock(${SETUP_LOCK})`);
    if (await hasAccounts(ctx.db)) return false;
    const parts = demoPartsOf(app.registry).filter((part) => part.essential ?? !essentialOnly);
    for (const part of parts) await part.run(ctx);
    await ctx.db.rows(
      sql`insert into catalogue_entry (entity, key) values ('installation', 'demo')`,
    );
    await ctx.db.executeSql('analyze');
    return true;
  });
}

export function demoPartsOf({ features }: Registry): DemoPart[] {
  const parts = features.flatMap((feature) => feature.demo ?? []);
  return lastOfEach(parts, ({ name }) => name).sort((a, b) => a.order - b.order);
}

/** What to tell whoever starts a demo. One that an earlier release loaded lacks the later parts. */
export async function demoNotices(db: Db, registry: Registry): Promise<string[]> {
  if (!(await isDemo(db))) return [];
  const notices: string[] = [];
  for (const { notice, username } of demoPartsOf(registry)) {
    const isAbsent =
      username && !(await db.row(sql`select from "user" where fold(username) = fold(${username})`));
    if (notice && !isAbsent) notices.push(notice);
  }
  return notices;
}

export async function isDemo(db: Db): Promise<boolean> {
  return (
    (await db.row(
      sql`select from catalogue_entry where entity = 'installation' and key = 'demo'`,
    )) !== undefined
  );
}

export async function hasAccounts(db: Db): Promise<boolean> {
  return (await db.row(sql`select from "user" limit 1`)) !== undefined;
}
