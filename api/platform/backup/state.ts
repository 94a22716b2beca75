import {
  type Context,
  IdSchema,
  type Static,
  Type,
  component,
  failureOfRun,
  holds,
  nullable,
  sql,
} from 'makhbar/api';
import { translate } from 'makhbar/model';
import { type Backup, listBackups } from './folder.ts';
import { backupJob, dailyBackupJob } from './jobs.ts';
import { texts } from './texts.ts';

export const MissingFileSchema = component(
  'MissingFile',
  Type.Object({
    key: Type.String(),
    name: Type.String(),
    resource: nullable(Type.String({ description: 'That of a record which holds the file.' })),
    record_id: nullable(IdSchema),
  }),
);

interface Run {
  id: string;
  state: string;
  running: boolean;
  error: string | null;
  started_on: string | null;
}

const JOBS = [backupJob, dailyBackupJob];
const FILES_NAMED = 10;

export async function backupState(
  ctx: Context,
): Promise<{ running: boolean; error: string | null; archives: Backup[] }> {
  const run = await latestRun(ctx, JOBS);
  const running = run?.running ?? false;
  let archives: Backup[];
  try {
    archives = await listBackups(ctx.app.settings);
  } catch (error) {
    // The pages that show this state are where an administrator looks for such a fault.
    const { code } = error as NodeJS.ErrnoException;
    if (!code) throw error;
    return { running, error: translate(texts.unreadable, ctx.language, { code }), archives: [] };
  }
  // A failure says nothing any more once a later archive exists.
  const isMadeGood = (archives[0]?.created_at ?? '') > (run?.started_on ?? '');
  const error = run && !run.running && !isMadeGood ? run.error : null;
  return { running, error, archives };
}

/** The run that is under way or due, or else the last to have started. */
export function latestRun(ctx: Context, jobs: { name: string }[]): Promise<Run | undefined> {
  return ctx.db.row<Run>(sql`
    select id, state, started_on, ${failureOfRun(ctx)} as error,
      state = 'active' or state < 'active' and start_after <= clock_timestamp() as running
    from pgboss.job where name = any(${jobs.map(({ name }) => name)}) and state <> 'cancelled'
    order by running desc, started_on desc nulls last limit 1`);
}

/** A file's name is part of its record, so it is for those who may download all the data. */
export async function missingFiles(ctx: Context): Promise<Static<typeof MissingFileSchema>[]> {
  if (!holds(ctx, 'backups.download')) return [];
  const files = await ctx.db.rows<{
    key: string;
    name: string;
    entity: string | null;
    record_id: number | null;
  }>(sql`
    select f.key, f.name, link.entity, link.record_id from stored_file f
    left join lateral (select entity, record_id from file_link where file_id = f.id limit 1) link on true
    where f.key in (select jsonb_array_elements_text((
      select output -> 'missing' from pgboss.job
      where name = any(${JOBS.map(({ name }) => name)}) and output -> 'missing' is not null
      order by completed_on desc limit 1)))
    order by f.name limit ${FILES_NAMED}`);
  return files.map(({ entity, ...file }) => ({
    ...file,
    resource: ctx.app.registry.entities.find(({ name }) => name === entity)?.resource ?? null,
  }));
}
