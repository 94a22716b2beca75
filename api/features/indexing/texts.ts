import { defineTexts } from 'makhbar/model';

export const texts = defineTexts({
  disabled: {
    fr: 'Les consultations de services extérieurs sont désactivées. Un administrateur peut les activer dans les paramètres.',
    ar: 'الاستعلام من الخدمات الخارجية معطّل. يمكن للمسؤول تفعيله من الإعدادات.',
    en: 'Outside look-ups are off. An administrator can turn them on in the settings.',
  },
  no_key: {
    fr: 'Aucune clé d’accès à {service} n’est configurée sur ce serveur.',
    ar: 'لم يُضبط على هذا الخادم مفتاح للوصول إلى {service}.',
    en: 'This server has no key for {service}.',
  },
  no_identifier: {
    fr: 'ID {service} non défini.',
    ar: 'معرّف {service} غير محدد.',
    en: 'No {service} id is set.',
  },
  not_found: {
    fr: '{service} ne connaît pas cet identifiant.',
    ar: 'هذا المعرّف غير معروف لدى {service}.',
    en: '{service} does not know this identifier.',
  },
  locked: {
    fr: 'Ce profil {service} est verrouillé ou désactivé.',
    ar: 'هذا الملف مقفل أو معطّل لدى {service}.',
    en: 'This {service} profile is locked or deactivated.',
  },
  key_refused: {
    fr: '{service} refuse l’accès à ce serveur : sa clé est à vérifier.',
    ar: 'ترفض خدمة {service} وصول هذا الخادم: يجب التحقق من مفتاحه.',
    en: '{service} refuses this server: check its key.',
  },
  quota: {
    fr: 'Le quota de requêtes à {service} est atteint. Réessayez plus tard.',
    ar: 'استُنفدت حصة الطلبات لدى {service}. أعد المحاولة لاحقًا.',
    en: 'The request quota for {service} is spent. Try again later.',
  },
  unreachable: {
    fr: 'Problème de connexion au serveur tiers ({service}).',
    ar: 'تعذّر الاتصال بالخادم الخارجي ({service}).',
    en: 'The outside service ({service}) cannot be reached.',
  },
  bad_reply: {
    fr: 'La réponse de {service} est illisible.',
    ar: 'ردّ {service} غير مقروء.',
    en: 'The reply from {service} cannot be read.',
  },
  alreadyRunning: {
    fr: 'Une indexation est déjà en cours.',
    ar: 'توجد عملية فهرسة جارية.',
    en: 'An indexing run is already under way.',
  },
  robot: { fr: 'Robot d’indexation', ar: 'روبوت الفهرسة', en: 'Indexing robot' },
  found: {
    fr: 'Publications trouvées à votre nom, à trier : {count}',
    ar: 'منشورات عُثر عليها باسمك وتنتظر الفرز: {count}',
    en: 'Publications found under your name, to sort: {count}',
  },
  sortFinds: {
    fr: 'Dire si elles sont de vous',
    ar: 'تحديد ما إذا كانت من أعمالك',
    en: 'Say whether they are yours',
  },
});
