import { defineTexts } from 'makhbar/model';

export const texts = defineTexts({
  database: { fr: 'Base de données', ar: 'قاعدة البيانات' },
  onServer: { fr: 'Le serveur PostgreSQL répond.', ar: 'خادم PostgreSQL يستجيب.' },
  embedded: {
    fr: 'Base intégrée, faite pour l’essai. En production, renseignez DATABASE_URL.',
    ar: 'قاعدة مدمجة مخصصة للتجربة. اضبط DATABASE_URL قبل التشغيل الفعلي.',
  },
  address: { fr: 'Adresse publique', ar: 'العنوان العمومي' },
  encrypted: { fr: 'Le site est annoncé en HTTPS.', ar: 'الموقع معلن عبر HTTPS.' },
  notEncrypted: {
    fr: 'PUBLIC_URL n’est pas une adresse HTTPS.',
    ar: 'العنوان PUBLIC_URL لا يستعمل HTTPS.',
  },
  mail: { fr: 'Courrier', ar: 'البريد' },
  mailSet: { fr: 'Un serveur d’envoi est renseigné.', ar: 'تم ضبط خادم الإرسال.' },
  mailUnset: {
    fr: 'Aucun e-mail ne part tant que SMTP_URL est vide.',
    ar: 'لن تُرسل أي رسالة ما دام SMTP_URL فارغًا.',
  },
  mailRefused: {
    fr: {
      one: '{count} e-mail n’a pas pu partir depuis le dernier envoi réussi. Cause : {reply}',
      other:
        '{count} e-mails n’ont pas pu partir depuis le dernier envoi réussi. Dernière cause : {reply}',
    },
    ar: 'عدد الرسائل التي تعذّر إرسالها منذ آخر إرسال ناجح: {count}. آخر سبب: \u2068{reply}\u2069',
  },
  disk: { fr: 'Disque', ar: 'القرص' },
  diskFree: { fr: '{size} Go libres.', ar: 'المساحة الحرة: {size} غيغابايت.' },
  backup: { fr: 'Sauvegarde', ar: 'النسخ الاحتياطي' },
  noBackup: { fr: 'Aucune sauvegarde n’a été faite.', ar: 'لم تُنجز أي نسخة احتياطية.' },
  backupFailed: {
    fr: 'La dernière sauvegarde a échoué : {error}',
    ar: 'فشلت آخر عملية نسخ احتياطي: \u2068{error}\u2069',
  },
  lastBackup: { fr: 'Dernière sauvegarde le {at}.', ar: 'آخر نسخة احتياطية: \u2066{at}\u2069.' },
  jobs: { fr: 'Tâches de fond', ar: 'المهام الخلفية' },
  totpKey: { fr: 'Clé de la double authentification', ar: 'مفتاح التحقق بخطوتين' },
  totpKeyPresent: {
    fr: 'Aucune clé ne manque. Les sauvegardes ne la contiennent pas : gardez-en une copie.',
    ar: 'لا ينقص أي مفتاح. النسخ الاحتياطية لا تتضمنه، فاحتفظ بنسخة منه.',
  },
  totpKeyUnreadable: {
    fr: 'Le dépôt de fichiers qui la contient ne répond pas.',
    ar: 'مخزن الملفات الذي يحويه لا يستجيب.',
  },
  totpKeyMissing: {
    fr: 'La clé {file} est introuvable. Comptes réduits à leurs codes de secours : {count}.',
    ar: 'تعذّر العثور على المفتاح {file}. عدد الحسابات التي لم يبق لها إلا رموز الاسترداد: {count}.',
  },
  jobsSound: { fr: 'Aucune tâche en échec.', ar: 'لا توجد مهام فاشلة.' },
  jobsFailed: {
    fr: { one: '{count} tâche en échec.', other: '{count} tâches en échec.' },
    ar: 'عدد المهام الفاشلة: {count}.',
  },
  notFailed: {
    fr: 'Seule une exécution en échec peut être relancée.',
    ar: 'لا يمكن إعادة سوى تنفيذ فاشل.',
  },
  notScheduled: {
    fr: 'Seule une tâche planifiée peut être lancée à la main.',
    ar: 'لا يمكن تشغيل سوى مهمة مجدولة يدويًا.',
  },
});
