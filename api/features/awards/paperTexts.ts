import { type Label, defineTexts } from 'makhbar/model';

export const paperTexts = defineTexts({
  convention: { fr: 'Convention de financement', ar: 'اتفاقية تمويل', en: 'Funding agreement' },
  amendment: { fr: 'Avenant', ar: 'ملحق', en: 'Amendment' },
  beneficiary: { fr: 'Bénéficiaire', ar: 'المستفيد', en: 'Beneficiary' },
  establishment: { fr: 'Établissement', ar: 'المؤسسة', en: 'Establishment' },
  leader: { fr: 'Responsable', ar: 'المسؤول', en: 'Leader' },
  amount: { fr: 'Montant', ar: 'المبلغ', en: 'Amount' },
  start: { fr: 'Début', ar: 'البداية', en: 'Start' },
  end: { fr: 'Fin', ar: 'النهاية', en: 'End' },
  forBeneficiary: { fr: 'Pour le bénéficiaire', ar: 'عن المستفيد', en: 'For the beneficiary' },
  plan: { fr: 'Budget prévu', ar: 'الميزانية المقررة', en: 'Planned budget' },
  year: { fr: 'Exercice', ar: 'السنة', en: 'Year' },
  chapter: { fr: 'Chapitre', ar: 'الباب', en: 'Chapter' },
  purpose: { fr: 'Objet', ar: 'الموضوع', en: 'Purpose' },
  total: { fr: 'Total', ar: 'المجموع', en: 'Total' },
  milestones: { fr: 'Jalons', ar: 'مراحل الإنجاز', en: 'Milestones' },
  task: { fr: 'Tâche', ar: 'المهمة', en: 'Task' },
  deliverable: { fr: 'Livrable', ar: 'المخرَج', en: 'Deliverable' },
  dueOn: { fr: 'Échéance', ar: 'الأجل', en: 'Due on' },
  project: { fr: 'Projet', ar: 'المشروع', en: 'Project' },
  contract: { fr: 'Numéro du contrat', ar: 'رقم العقد', en: 'Contract number' },
  approvedOn: { fr: 'Date de l’approbation', ar: 'تاريخ الموافقة', en: 'Date of approval' },
  topic: { fr: 'Rubrique', ar: 'البند', en: 'Topic' },
  was: { fr: 'Avant', ar: 'قبل التعديل', en: 'Before' },
  becomes: { fr: 'Après', ar: 'بعد التعديل', en: 'After' },
  notApproved: {
    fr: 'Cet avenant n’est pas approuvé.',
    ar: 'لم تتم الموافقة على هذا الملحق.',
    en: 'This amendment is not approved.',
  },
});

export const CONVENTION: Label = {
  fr: `Entre {agency} et l’établissement « {establishment} », il est convenu ce qui suit.
# Article 1. Objet
La présente convention finance « {beneficiary} », sous la responsabilité de {leader}.
# Article 2. Durée
Elle court du {start} au {end}.
# Article 3. Montant
Le financement est de {amount} au plus. Il est alloué par exercice et par chapitre.
{content}
# Article 4. Suivi
Le responsable dépose les rapports que l’agence lui demande. Après un bilan négatif, aucune dépense nouvelle n’est engagée jusqu’à ce que l’agence lève la suspension.
# Article 5. Modifications
Toute modification de l’objet, de la durée, de l’équipe ou du montant demande l’accord écrit de l’agence.`,
  ar: `تم الاتفاق بين {agency} ومؤسسة «{establishment}» على ما يلي.
# المادة 1. الموضوع
تموّل هذه الاتفاقية «{beneficiary}» تحت مسؤولية {leader}.
# المادة 2. المدة
تسري من {start} إلى {end}.
# المادة 3. المبلغ
لا يتجاوز التمويل {amount}، ويُخصَّص حسب السنوات والأبواب.
{content}
# المادة 4. المتابعة
يودع المسؤول التقارير التي تطلبها الوكالة. وبعد حصيلة سلبية لا يُلتزم بأي نفقة جديدة إلى أن ترفع الوكالة التعليق.
# المادة 5. التعديلات
يتطلب كل تعديل في الموضوع أو المدة أو الفريق أو المبلغ موافقة كتابية من الوكالة.`,
  en: `It is agreed as follows between {agency} and the establishment “{establishment}”.
# Article 1. Purpose
This agreement funds “{beneficiary}”, under the responsibility of {leader}.
# Article 2. Term
It runs from {start} to {end}.
# Article 3. Amount
The funding is at most {amount}. It is allotted by year and by chapter.
{content}
# Article 4. Monitoring
The leader files the reports that the agency asks for. After a negative review, no new spending is committed until the agency lifts the suspension.
# Article 5. Changes
Any change to the purpose, the term, the team or the amount needs the agency’s written consent.`,
};

export const AMENDMENT: Label = {
  fr: `La convention {contract}, qui finance « {project} », est modifiée comme suit à compter du {date}.
{content}
Ses autres clauses restent inchangées.`,
  ar: `تُعدَّل الاتفاقية {contract} التي تموّل «{project}» كما يلي ابتداءً من {date}.
{content}
وتبقى بنودها الأخرى دون تغيير.`,
  en: `Agreement {contract}, which funds “{project}”, is amended as follows from {date}.
{content}
Its other clauses are unchanged.`,
};
