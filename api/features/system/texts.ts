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
  disk: { fr: 'Disque', ar: 'القرص' },
  diskFree: { fr: '{size} Go libres.', ar: 'المساحة الحرة: {size} غيغابايت.' },
  backup: { fr: 'Sauvegarde', ar: 'النسخ الاحتياطي' },
  noBackup: { fr: 'Aucune sauvegarde n’a été faite.', ar: 'لم تُنجز أي نسخة احتياطية.' },
  lastBackup: { fr: 'Dernière sauvegarde le {at}.', ar: 'آخر نسخة احتياطية: \u2066{at}\u2069.' },
  jobs: { fr: 'Tâches de fond', ar: 'المهام الخلفية' },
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
