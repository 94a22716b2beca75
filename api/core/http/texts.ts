import { defineTexts } from 'makhbar/model';

export const texts = defineTexts({
  stalled: {
    fr: 'L’envoi s’est interrompu. Vérifiez votre connexion et réessayez.',
    ar: 'انقطع الإرسال. تحقق من اتصالك وحاول من جديد.',
    en: 'The request stopped arriving. Check your connection and try again.',
  },
  badKey: {
    fr: 'La clé doit compter de 1 à {limit} caractères.',
    ar: 'يجب أن يتكوّن المفتاح من 1 إلى {limit} حرفًا.',
    en: 'The key must have 1 to {limit} characters.',
  },
  badTag: {
    fr: 'Écrivez la version entre guillemets, comme dans l’en-tête ETag : "2".',
    ar: 'اكتب النسخة بين علامتي اقتباس كما في الترويسة ETag، مثل \u2066"2"\u2069',
    en: 'Write the version in quotes, as the ETag header gives it: "2".',
  },
  keyReused: {
    fr: 'Votre envoi précédent a bien été enregistré, et celui-ci en diffère. Vérifiez ce qui est enregistré avant d’en faire un second.',
    ar: 'سُجِّل إرسالك السابق فعلًا، وهذا الإرسال يختلف عنه. تحقق مما سُجِّل قبل أن ترسل من جديد.',
    en: 'Your earlier request was saved, and this one differs from it. Check what is saved before you make a second.',
  },
  rangeWithCursor: {
    fr: 'Avec un curseur, la plage commence à 0 et donne la taille de la page.',
    ar: 'مع المؤشر، يبدأ المجال من 0 ويحدد حجم الصفحة.',
    en: 'With a cursor, the range starts at 0 and gives the size of the page.',
  },
  notBatchable: {
    fr: 'Cette opération n’existe pas, ou ne peut pas faire partie d’un lot. Un chemin s’écrit sans /api/v1.',
    ar: 'هذه العملية غير موجودة، أو لا يمكن أن تكون ضمن دفعة. يُكتب المسار دون \u2066/api/v1\u2069',
    en: 'This operation does not exist, or cannot be part of a batch. A path is written without /api/v1.',
  },
  otherUser: {
    fr: 'Un autre compte est désormais connecté dans ce navigateur.',
    ar: 'أصبح حساب آخر متصلًا في هذا المتصفح.',
    en: 'Another account is signed in on this browser.',
  },
});
