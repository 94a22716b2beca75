import {
  type App,
  type Context,
  SetupError,
  inTransaction,
  loadDemo,
  sql,
  systemContext,
} from 'makhbar/api';
import { createAchievements } from './achievements/create.ts';
import { createBudgets } from './budgets.ts';
import { createCountry } from './country.ts';
import { createCrowdedCalls } from './demands/crowd.ts';
import { createJournals } from './journals.ts';

const NATIONAL = {
  establishments: 180,
  laboratories: 1800,
  teams: 8000,
  searchers: 70_000,
  journals: 2000,
  achievements: 700_000,
};

/** Fills an empty database with an invented country, `scale` times the national size. */
export async function seedNation(
  app: App,
  scale: number,
  report: (step: string) => void,
): Promise<void> {
  if (!(await loadDemo(app, { essentialOnly: true })))
    throw new SetupError('This database already has accounts. Seed an empty one.');
  const size = Object.fromEntries(
    Object.entries(NATIONAL).map(([name, count]) => [name, Math.round(count * scale)]),
  ) as typeof NATIONAL;
  const ctx = systemContext(app);
  report(`${size.searchers} researchers in ${size.laboratories} laboratories`);
  await inTransaction(ctx, (inner) => createCountry(inner, size));
  await app.db.executeSql('analyze');
  report(`${size.achievements} achievements in ${size.journals} journals`);
  await createJournals(ctx, size.journals);
  await withoutIndexes(ctx, ['achievement', 'achievement__owners'], (inner) =>
    createAchievements(inner, size.achievements),
  );
  await app.db.executeSql('analyze');
  report('the laboratories’ contracts and ledgers');
  await inTransaction(ctx, createBudgets);
  report('demands in every state');
  await createCrowdedCalls(ctx, scale);
  // Or the first start would spend its first seconds on the mail about these decisions.
  await app.jobs.drain();
  report('statistics');
  await app.db.executeSql('vacuum analyze');
}

/** Building an index once is much quicker than keeping it up to date row by row. */
function withoutIndexes(
  outer: Context,
  tables: string[],
  fill: (ctx: Context) => Promise<void>,
): Promise<void> {
  return inTransaction(outer, async (ctx) => {
    const indexes = await ctx.db.rows<{ drop: string; create: string }>(sql`
      select format('drop index %I', indexname) as drop, indexdef as create from pg_indexes
      where schemaname = current_schema and tablename = any(${tables}) and indexdef not like 'CREATE UNIQUE%'`);
    for (const { drop } of indexes) await ctx.db.executeSql(drop);
    await fill(ctx);
    await ctx.db.executeSql("set local maintenance_work_mem = '256MB'");
    for (const { create } of indexes) await ctx.db.executeSql(create);
  });
}
