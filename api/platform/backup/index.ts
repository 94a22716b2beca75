import { defineFeature } from 'makhbar/api';
import { encryptionFor, recipientsOf } from './encryption.ts';
import { backupJob, dailyBackupJob } from './jobs.ts';
import { backupRoutes } from './routes.ts';

export default defineFeature({
  routes: backupRoutes,
  jobs: [backupJob, dailyBackupJob],
  async onStart({ app }) {
    await encryptionFor(recipientsOf(app.settings)); // A wrong key stops the start.
  },
  privileges: [
    {
      resource: 'backups',
      label: { fr: 'Sauvegardes', ar: 'النسخ الاحتياطية', en: 'Backups' },
      actions: {
        read: { fr: 'Consulter', ar: 'الاطلاع', en: 'Read' },
        create: { fr: 'Lancer', ar: 'التشغيل', en: 'Start' },
        download: {
          fr: 'Télécharger (toutes les données)',
          ar: 'التنزيل (كل البيانات)',
          en: 'Download (all data)',
        },
        delete: { fr: 'Supprimer', ar: 'الحذف', en: 'Delete' },
      },
      grants: {},
    },
  ],
});
