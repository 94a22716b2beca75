import { mkdir, statfs } from 'node:fs/promises';
import {
  type Context,
  LabelSchema,
  type Static,
  Type,
  component,
  hasWorker,
  jobsOf,
  sql,
} from 'makhbar/api';
import { type Text, type TextParams, fill, formatInstant } from 'makhbar/model';
import { keysInUse } from '../accounts/public.ts';
import { backupState, texts as backupTexts } from '../backup/public.ts';
import { deliveryTrouble } from '../mail/public.ts';
import { texts } from './texts.ts';

export const CheckSchema = component(
  'HealthCheck',
  Type.Object({ name: Type.String(), title: LabelSchema, ok: Type.Boolean(), detail: LabelSchema }),
);

export type Check = Static<typeof CheckSchema>;
type Verdict = [ok: boolean, detail: Text, params?: TextParams];

const GIGABYTE = 2 ** 30;
const LOW_DISK_BYTES = 2 * GIGABYTE;
const STALE_BACKUP_MS = 48 * 3_600_000;

const CHECKS = {
  database: ({ app }) =>
    app.engine === 'server' ? [true, texts.onServer] : [false, texts.embedded],
  address: ({ app }) =>
    app.settings.publicUrl.startsWith('https://')
      ? [true, texts.encrypted]
      : [false, texts.notEncrypted],
  async mail({ app, db }) {
    if (!app.settings.smtpUrl) return [false, texts.mailUnset];
    const trouble = await deliveryTrouble(db);
    return trouble ? [false, texts.mailRefused, trouble] : [true, texts.mailSet];
  },
  async disk({ app }) {
    await mkdir(app.settings.dataDir, { recursive: true });
    const { bavail, bsize } = await statfs(app.settings.dataDir);
    return [
      bavail * bsize >= LOW_DISK_BYTES,
      texts.diskFree,
      { size: Math.floor((bavail * bsize) / GIGABYTE) },
    ];
  },
  async backup(ctx) {
    const { error, archives } = await backupState(ctx);
    const [latest] = archives;
    if (error) return [false, texts.backupFailed, { error }];
    if (!latest) return [false, texts.noBackup];
    if (latest.missing > 0) return [false, backupTexts.incomplete, { count: latest.missing }];
    return [
      Date.now() - Date.parse(latest.created_at) < STALE_BACKUP_MS,
      texts.lastBackup,
      { at: formatInstant(latest.created_at) },
    ];
  },
  async totpKey(ctx) {
    const used = await keysInUse(ctx).catch(() => undefined);
    if (!used) return [false, texts.totpKeyUnreadable];
    const lost = used.find(({ key, accounts }) => !key && accounts > 0);
    return lost
      ? [false, texts.totpKeyMissing, { file: lost.file, count: lost.accounts }]
      : [true, texts.totpKeyPresent];
  },
  async jobs(ctx) {
    const { app, db } = ctx;
    if (!(await hasWorker(ctx))) return [false, texts.noWorker];
    const names = jobsOf(app.registry).map(({ name }) => name);
    const failed = await db.row<{ count: number }>(
      sql`select count(*) from pgboss.job where name = any(${names}) and state = 'failed'`,
    );
    return failed?.count ? [false, texts.jobsFailed, failed] : [true, texts.jobsSound];
  },
} satisfies Partial<Record<keyof typeof texts, (ctx: Context) => Verdict | Promise<Verdict>>>;

/** What stands between this installation and sound service. */
export async function checkHealth(ctx: Context): Promise<Check[]> {
  const checks: Check[] = [];
  for (const name of Object.keys(CHECKS) as (keyof typeof CHECKS)[]) {
    const [ok, detail, params]: Verdict = await CHECKS[name](ctx);
    checks.push({ name, title: fill(texts[name]), ok, detail: fill(detail, params) });
  }
  return checks;
}
