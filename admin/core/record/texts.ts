import { defineTexts } from 'makhbar/model';

export const texts = defineTexts({
  summary: { fr: 'Résumé', ar: 'ملخص', en: 'Summary' },
  history: { fr: 'Historique', ar: 'السجل التاريخي', en: 'History' },
  created: { fr: 'Création', ar: 'إنشاء', en: 'Created' },
  changed: { fr: 'Modification', ar: 'تعديل', en: 'Changed' },
  noHistory: {
    fr: 'Aucune modification enregistrée',
    ar: 'لا تعديلات مسجَّلة',
    en: 'No recorded change',
  },
  field: { fr: 'Champ', ar: 'الحقل', en: 'Field' },
  before: { fr: 'Avant', ar: 'قبل', en: 'Before' },
  after: { fr: 'Après', ar: 'بعد', en: 'After' },
  updatedOn: { fr: 'mis à jour le {date}', ar: 'آخر تحديث في {date}', en: 'updated {date}' },
  newRecord: {
    fr: '{label} : nouvelle fiche',
    ar: '{label}: بطاقة جديدة',
    en: '{label}: new record',
  },
  editing: { fr: 'Modifier : {name}', ar: 'تعديل: {name}', en: 'Edit: {name}' },
  confirmDelete: {
    fr: 'Supprimer définitivement « {name} » ?',
    ar: 'هل تريد حذف «{name}» نهائيًا؟',
    en: 'Delete "{name}" for good?',
  },
  notEditable: {
    fr: 'Vous ne pouvez pas modifier cette fiche.',
    ar: 'لا يمكنك تعديل هذه البطاقة.',
    en: 'You may not edit this record.',
  },
  ifNeeded: { fr: 'Au besoin', ar: 'عند الحاجة', en: 'If needed' },
  progress: { fr: 'Avancement', ar: 'التقدم', en: 'Progress' },
});
