import type { Words } from './names.ts';

export interface Discipline {
  code: string;
  name: Words;
  agency: 'ssv' | 'st' | 'ssh';
  topics: Words[];
}

export const DISCIPLINES: Discipline[] = [
  {
    code: 'INF',
    name: ['Informatique', 'الإعلام الآلي'],
    agency: 'st',
    topics: [
      ['Apprentissage automatique', 'التعلم الآلي'],
      ['Sécurité des systèmes', 'أمن الأنظمة'],
      ['Vision par ordinateur', 'الرؤية الحاسوبية'],
      ['Génie logiciel', 'هندسة البرمجيات'],
      ['Données massives', 'البيانات الضخمة'],
    ],
  },
  {
    code: 'BIO',
    name: ['Biologie', 'علم الأحياء'],
    agency: 'ssv',
    topics: [
      ['Microbiologie appliquée', 'علم الأحياء الدقيقة التطبيقي'],
      ['Génétique des populations', 'وراثة العشائر'],
      ['Substances naturelles', 'المواد الطبيعية'],
      ['Biodiversité saharienne', 'التنوع الحيوي الصحراوي'],
      ['Biotechnologies végétales', 'التكنولوجيا الحيوية النباتية'],
    ],
  },
  {
    code: 'ENE',
    name: ['Énergie', 'الطاقة'],
    agency: 'st',
    topics: [
      ['Solaire photovoltaïque', 'الطاقة الشمسية الكهروضوئية'],
      ['Hydrogène vert', 'الهيدروجين الأخضر'],
      ['Réseaux électriques', 'الشبكات الكهربائية'],
      ['Stockage thermique', 'التخزين الحراري'],
      ['Efficacité énergétique', 'النجاعة الطاقوية'],
    ],
  },
  {
    code: 'MED',
    name: ['Médecine', 'الطب'],
    agency: 'ssv',
    topics: [
      ['Épidémiologie du diabète', 'وبائيات السكري'],
      ['Oncologie clinique', 'علم الأورام السريري'],
      ['Maladies infectieuses', 'الأمراض المعدية'],
      ['Santé maternelle', 'صحة الأم'],
      ['Pharmacologie expérimentale', 'علم الأدوية التجريبي'],
    ],
  },
  {
    code: 'ECO',
    name: ['Économie', 'الاقتصاد'],
    agency: 'ssh',
    topics: [
      ['Développement local', 'التنمية المحلية'],
      ['Finance des entreprises', 'مالية المؤسسات'],
      ['Marché du travail', 'سوق العمل'],
      ['Économie numérique', 'الاقتصاد الرقمي'],
      ['Politiques publiques', 'السياسات العمومية'],
    ],
  },
  {
    code: 'MAT',
    name: ['Matériaux', 'المواد'],
    agency: 'st',
    topics: [
      ['Couches minces', 'الطبقات الرقيقة'],
      ['Polymères biosourcés', 'البوليمرات الحيوية'],
      ['Corrosion des alliages', 'تآكل السبائك'],
      ['Céramiques techniques', 'الخزف التقني'],
      ['Bétons durables', 'الخرسانة المستدامة'],
    ],
  },
  {
    code: 'AGR',
    name: ['Agronomie', 'العلوم الفلاحية'],
    agency: 'ssv',
    topics: [
      ['Agriculture oasienne', 'فلاحة الواحات'],
      ['Amélioration des céréales', 'تحسين الحبوب'],
      ['Sols arides', 'التربة الجافة'],
      ['Santé animale', 'الصحة الحيوانية'],
      ['Sécurité alimentaire', 'الأمن الغذائي'],
    ],
  },
  {
    code: 'HIS',
    name: ['Histoire et patrimoine', 'التاريخ والتراث'],
    agency: 'ssh',
    topics: [
      ['Manuscrits anciens', 'المخطوطات القديمة'],
      ['Archéologie numide', 'الآثار النوميدية'],
      ['Patrimoine oral', 'التراث الشفوي'],
      ['Villes médiévales', 'مدن العصر الوسيط'],
      ['Architecture des ksour', 'عمارة القصور'],
    ],
  },
  {
    code: 'EAU',
    name: ['Eau et environnement', 'الماء والبيئة'],
    agency: 'st',
    topics: [
      ['Dessalement membranaire', 'التحلية بالأغشية'],
      ['Eaux souterraines', 'المياه الجوفية'],
      ['Risques sismiques', 'المخاطر الزلزالية'],
      ['Traitement des déchets', 'معالجة النفايات'],
      ['Changement climatique', 'التغير المناخي'],
    ],
  },
  {
    code: 'LAN',
    name: ['Langues et éducation', 'اللغات والتربية'],
    agency: 'ssh',
    topics: [
      ['Didactique des langues', 'تعليمية اللغات'],
      ['Lexicographie arabe', 'المعجمية العربية'],
      ['Linguistique amazighe', 'اللسانيات الأمازيغية'],
      ['Traduction spécialisée', 'الترجمة المتخصصة'],
      ['Enseignement à distance', 'التعليم عن بعد'],
    ],
  },
];
