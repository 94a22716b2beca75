import { defineJob, hasAccounts } from 'makhbar/api';
import { siteSettings } from '../settings/read.ts';
import { pruneBackups, shelveBackup } from './shelf.ts';

const PATIENCE = { retries: 1, timeoutSeconds: 6 * 3600 };

export const backupJob = defineJob({
  name: 'backup',
  label: { fr: 'Sauvegarde à la demande', ar: 'نسخ احتياطي عند الطلب', en: 'Backup on demand' },
  ...PATIENCE,
  run: ({ app }) => shelveBackup(app, false),
});

export const dailyBackupJob = defineJob({
  name: 'daily-backup',
  label: { fr: 'Sauvegarde quotidienne', ar: 'النسخ الاحتياطي اليومي', en: 'Daily backup' },
  schedule: '0 2 * * *',
  ...PATIENCE,
  async run(ctx) {
    const { backup_daily: wanted, backup_keep: keep } = await siteSettings(ctx);
    // An installation that waits to be restored must not push the real archives off the shelf.
    if (!wanted || !(await hasAccounts(ctx.db))) return undefined;
    const report = await shelveBackup(ctx.app, true);
    await pruneBackups(ctx.app.settings, keep);
    return report;
  },
});
