import { defineTexts } from 'makhbar/model';

export const texts = defineTexts({
  myOutput: { fr: 'Ma production', ar: 'إنتاجي العلمي', en: 'My output' },
  myReviews: { fr: 'Mes expertises', ar: 'خبراتي', en: 'My reviews' },
  myFunding: { fr: 'Mes financements', ar: 'تمويلاتي', en: 'My funding' },
  myEstablishment: { fr: 'Mon établissement', ar: 'مؤسستي', en: 'My establishment' },
  demandsAndReviews: {
    fr: 'Demandes et expertises',
    ar: 'الطلبات والخبرات',
    en: 'Demands and reviews',
  },
  outputByYear: {
    fr: 'Livrables validés par année',
    ar: 'الإنجازات المصادق عليها حسب السنة',
    en: 'Validated achievements by year',
  },
  validated: { fr: 'Livrables validés', ar: 'إنجازات مصادق عليها', en: 'Validated achievements' },
  thisYear: { fr: 'Validés en {year}', ar: 'مصادق عليها في {year}', en: 'Validated in {year}' },
  pending: { fr: 'Livrables à valider', ar: 'إنجازات تنتظر المصادقة', en: 'Awaiting validation' },
  refused: { fr: 'Livrables refusés', ar: 'إنجازات مرفوضة', en: 'Refused achievements' },
  demandsInProgress: {
    fr: 'Demandes en cours',
    ar: 'طلبات قيد المعالجة',
    en: 'Demands in progress',
  },
  lateDemands: { fr: 'Demandes en retard', ar: 'طلبات متأخرة', en: 'Late demands' },
  lateReviews: { fr: 'Expertises en retard', ar: 'خبرات متأخرة', en: 'Late reviews' },
  disagreements: { fr: 'Avis divergents', ar: 'آراء متباينة', en: 'Split opinions' },
  invitations: { fr: 'Invitations', ar: 'دعوات', en: 'Invitations' },
  underWay: { fr: 'En cours', ar: 'قيد الإنجاز', en: 'Under way' },
  finished: { fr: 'Terminées', ar: 'منتهية', en: 'Finished' },
  dossiers: { fr: 'Dossiers à expertiser', ar: 'ملفات تنتظر الخبرة', en: 'Dossiers to review' },
  campaignCloses: { fr: 'Clôture de la campagne', ar: 'اختتام الحملة', en: 'Campaign closes' },
  contractEnds: { fr: 'Fin du contrat', ar: 'نهاية العقد', en: 'Contract ends' },
  mandateEnds: { fr: 'Fin de votre mandat', ar: 'نهاية عهدتك', en: 'Your mandate ends' },
  openCampaigns: { fr: 'Campagnes ouvertes', ar: 'الحملات المفتوحة', en: 'Open campaigns' },
  runningCampaigns: { fr: 'Campagnes en cours', ar: 'حملات جارية', en: 'Running campaigns' },
  endingContracts: {
    fr: 'Contrats proches de leur fin',
    ar: 'عقود تقترب من نهايتها',
    en: 'Contracts ending soon',
  },
  endingMandates: {
    fr: 'Mandats proches de leur fin',
    ar: 'عهدات تقترب من نهايتها',
    en: 'Mandates ending soon',
  },
  addEstablishments: {
    fr: 'Saisir ou importer les établissements',
    ar: 'إدخال المؤسسات أو استيرادها',
    en: 'Enter or import the establishments',
  },
  addDomains: {
    fr: 'Définir les domaines de recherche',
    ar: 'تحديد ميادين البحث',
    en: 'Define the research domains',
  },
  addUsers: {
    fr: 'Créer les comptes des agences et des établissements',
    ar: 'إنشاء حسابات الوكالات والمؤسسات',
    en: 'Create the accounts of agencies and establishments',
  },
  addSearchers: {
    fr: 'Importer les chercheurs, ou les inviter à s’inscrire',
    ar: 'استيراد الباحثين أو دعوتهم إلى التسجيل',
    en: 'Import the researchers, or invite them to register',
  },
  addLaboratories: {
    fr: 'Saisir ou importer les laboratoires',
    ar: 'إدخال المخابر أو استيرادها',
    en: 'Enter or import the laboratories',
  },
  addChapters: {
    fr: 'Ouvrir le premier exercice budgétaire',
    ar: 'فتح السنة المالية الأولى',
    en: 'Open the first budget year',
  },
  addJournals: {
    fr: 'Charger une liste de revues classées',
    ar: 'تحميل قائمة المجلات المصنفة',
    en: 'Load a list of ranked journals',
  },
  addExperts: {
    fr: 'Enregistrer les contrats des experts',
    ar: 'تسجيل عقود الخبراء',
    en: 'Record the experts’ contracts',
  },
  addQuestions: {
    fr: 'Préparer les questions aux experts',
    ar: 'تحضير أسئلة الخبراء',
    en: 'Prepare the questions for experts',
  },
  addCampaigns: {
    fr: 'Préparer une première campagne',
    ar: 'تحضير الحملة الأولى',
    en: 'Prepare a first campaign',
  },
});
