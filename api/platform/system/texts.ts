import { defineTexts } from 'makhbar/model';

export const texts = defineTexts({
  database: { fr: 'Base de données', ar: 'قاعدة البيانات', en: 'Database' },
  onServer: {
    fr: 'Le serveur PostgreSQL répond.',
    ar: 'خادم PostgreSQL يستجيب.',
    en: 'The PostgreSQL server answers.',
  },
  embedded: {
    fr: 'Base intégrée, faite pour l’essai. En production, renseignez DATABASE_URL.',
    ar: 'قاعدة مدمجة مخصصة للتجربة. اضبط DATABASE_URL قبل التشغيل الفعلي.',
    en: 'Embedded database, meant for trials. In production, set DATABASE_URL.',
  },
  address: { fr: 'Adresse publique', ar: 'العنوان العمومي', en: 'Public address' },
  encrypted: {
    fr: 'Le site est annoncé en HTTPS.',
    ar: 'الموقع معلن عبر HTTPS.',
    en: 'The site is announced over HTTPS.',
  },
  notEncrypted: {
    fr: 'PUBLIC_URL n’est pas une adresse HTTPS.',
    ar: 'العنوان PUBLIC_URL لا يستعمل HTTPS.',
    en: 'PUBLIC_URL is not an HTTPS address.',
  },
  mail: { fr: 'Courrier', ar: 'البريد', en: 'Mail' },
  mailSet: {
    fr: 'Un serveur d’envoi est renseigné.',
    ar: 'تم ضبط خادم الإرسال.',
    en: 'An outgoing mail server is set.',
  },
  mailUnset: {
    fr: 'Aucun e-mail ne part tant que SMTP_URL est vide.',
    ar: 'لن تُرسل أي رسالة ما دام SMTP_URL فارغًا.',
    en: 'No e-mail leaves while SMTP_URL is empty.',
  },
  mailRefused: {
    fr: {
      one: '{count} e-mail n’a pas pu partir depuis le dernier envoi réussi. Cause : {reply}',
      other:
        '{count} e-mails n’ont pas pu partir depuis le dernier envoi réussi. Dernière cause : {reply}',
    },
    ar: 'عدد الرسائل التي تعذّر إرسالها منذ آخر إرسال ناجح: {count}. آخر سبب: \u2068{reply}\u2069',
    en: {
      one: '{count} e-mail could not be sent since the last one that was. Cause: {reply}',
      other: '{count} e-mails could not be sent since the last one that was. Latest cause: {reply}',
    },
  },
  disk: { fr: 'Disque', ar: 'القرص', en: 'Disk' },
  diskFree: {
    fr: '{size} Go libres.',
    ar: 'المساحة الحرة: {size} غيغابايت.',
    en: '{size} GB free.',
  },
  backup: { fr: 'Sauvegarde', ar: 'النسخ الاحتياطي', en: 'Backup' },
  noBackup: {
    fr: 'Aucune sauvegarde n’a été faite.',
    ar: 'لم تُنجز أي نسخة احتياطية.',
    en: 'No backup has been made.',
  },
  backupFailed: {
    fr: 'La dernière sauvegarde a échoué : {error}',
    ar: 'فشلت آخر عملية نسخ احتياطي: \u2068{error}\u2069',
    en: 'The last backup failed: {error}',
  },
  lastBackup: {
    fr: 'Dernière sauvegarde le {at}.',
    ar: 'آخر نسخة احتياطية: \u2066{at}\u2069.',
    en: 'Last backup on {at}.',
  },
  jobs: { fr: 'Tâches de fond', ar: 'المهام الخلفية', en: 'Background jobs' },
  totpKey: {
    fr: 'Clé de la double authentification',
    ar: 'مفتاح التحقق بخطوتين',
    en: 'Two-factor authentication key',
  },
  totpKeyPresent: {
    fr: 'Aucune clé ne manque. Les sauvegardes ne la contiennent pas : gardez-en une copie.',
    ar: 'لا ينقص أي مفتاح. النسخ الاحتياطية لا تتضمنه، فاحتفظ بنسخة منه.',
    en: 'No key is missing. Backups do not hold it: keep a copy.',
  },
  totpKeyUnreadable: {
    fr: 'Le dépôt de fichiers qui la contient ne répond pas.',
    ar: 'مخزن الملفات الذي يحويه لا يستجيب.',
    en: 'The file store that holds it does not answer.',
  },
  totpKeyMissing: {
    fr: 'La clé {file} est introuvable. Comptes réduits à leurs codes de secours : {count}.',
    ar: 'تعذّر العثور على المفتاح {file}. عدد الحسابات التي لم يبق لها إلا رموز الاسترداد: {count}.',
    en: 'The key {file} cannot be found. Accounts left with only their recovery codes: {count}.',
  },
  noWorker: {
    fr: 'Aucun processus n’exécute les tâches : e-mails, imports et sauvegardes attendent. Lancez makhbar worker.',
    ar: 'لا توجد عملية تنفّذ المهام، فالرسائل وعمليات الاستيراد والنسخ الاحتياطي في الانتظار. شغّل \u2066makhbar worker\u2069.',
    en: 'No process runs the jobs: mail, imports and backups are waiting. Start makhbar worker.',
  },
  jobsSound: { fr: 'Aucune tâche en échec.', ar: 'لا توجد مهام فاشلة.', en: 'No job has failed.' },
  jobsFailed: {
    fr: { one: '{count} tâche en échec.', other: '{count} tâches en échec.' },
    ar: 'عدد المهام الفاشلة: {count}.',
    en: { one: '{count} job has failed.', other: '{count} jobs have failed.' },
  },
  notFailed: {
    fr: 'Seule une exécution en échec peut être relancée.',
    ar: 'لا يمكن إعادة سوى تنفيذ فاشل.',
    en: 'Only a failed run can be retried.',
  },
  notScheduled: {
    fr: 'Seule une tâche planifiée peut être lancée à la main.',
    ar: 'لا يمكن تشغيل سوى مهمة مجدولة يدويًا.',
    en: 'Only a scheduled job can be started by hand.',
  },
});
