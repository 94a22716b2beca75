import { defineTexts } from 'makhbar/model';

export const texts = defineTexts({
  title: { fr: 'Identifiant ORCID', ar: 'معرّف ORCID', en: 'ORCID iD' },
  verified: { fr: 'Vérifié', ar: 'موثّق', en: 'Verified' },
  unverified: { fr: 'Non vérifié', ar: 'غير موثّق', en: 'Not verified' },
  none: { fr: 'Aucun identifiant', ar: 'لا يوجد معرّف', en: 'No iD' },
  prove: { fr: 'Vérifier auprès d’ORCID', ar: 'التوثيق لدى ORCID', en: 'Verify with ORCID' },
  help: {
    fr: 'L’identifiant avec lequel vous vous connectez à ORCID est inscrit sur votre fiche, comme vérifié.',
    ar: 'المعرّف الذي تدخل به إلى ORCID يُسجَّل في بطاقتك بصفته موثّقًا.',
    en: 'The iD with which you sign in to ORCID is entered in your record, as verified.',
  },
  done: {
    fr: 'Votre identifiant ORCID est vérifié.',
    ar: 'تم توثيق معرّف ORCID الخاص بك.',
    en: 'Your ORCID iD is verified.',
  },
  held: {
    fr: 'Cet identifiant figure sur la fiche d’un autre chercheur. Demandez à un administrateur de la corriger, ou de fusionner les deux fiches.',
    ar: 'هذا المعرّف مسجّل في بطاقة باحث آخر. اطلب من أحد المسؤولين تصحيحها أو دمج البطاقتين.',
    en: 'This iD is in another researcher’s record. Ask an administrator to correct it, or to merge the two records.',
  },
});
