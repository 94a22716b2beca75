const label = (fr, ar) => ({ fr, ar });
const base = { version: 1, created_at: '2025-01-05T09:00:00Z', updated_at: '2025-01-05T09:00:00Z' };
export const NAME = label('Zerrouki Ahmed', 'زروقي أحمد');
export const TEAM = label('Traitement automatique des langues', 'المعالجة الآلية للغات');
const COMPUTING = { id: 1, name: label('Informatique', 'الإعلام الآلي') };

export const BARE = {
  searcher: {
    ...base,
    id: 4,
    display: NAME,
    lastname_fr: 'Zerrouki',
    firstname_fr: 'Ahmed',
    lastname_ar: 'زروقي',
    firstname_ar: 'أحمد',
  },
  contactable: false,
  establishments: [],
  domains: [],
  career: { grade: null, speciality: null, diploma: null, post: null },
  contracts: [],
};

/** What another researcher gets: no private field. */
export const PUBLIC = {
  searcher: {
    ...BARE.searcher,
    gender: 0,
    quality: 1,
    establishments: [3],
    domains: [1],
    grade_id: 5,
    keywords: 'morphologie|corpus|ذخائر لغوية',
    gs_id: 'demo0000004',
    orcid: '0000-0002-1825-0097',
  },
  contactable: true,
  establishments: [{ id: 3, name: label('École supérieure du Rhumel', 'المدرسة العليا للرمال') }],
  domains: [COMPUTING],
  career: { ...BARE.career, grade: label('Professeur', 'أستاذ') },
  contracts: [
    {
      id: 1,
      dt_start: '2025-01-01',
      dt_end: '2027-12-31',
      agency: label('ATRST', 'ATRST'),
      is_current: true,
    },
  ],
};

export const WHOLE = {
  ...PUBLIC,
  searcher: {
    ...PUBLIC.searcher,
    email: 'expert1@example.org',
    birthday: '1980-04-14',
    placebirth: 'Sétif',
    tel: '0550 00 00 04',
  },
};

const work = (id, type, title, more) => ({
  ...base,
  id,
  type,
  title,
  display: label(title, title),
  year: 2025,
  status: 1,
  ...more,
});
export const WORKS = [
  work(1, 103, 'Un analyseur morphologique du kabyle', {
    revue_name: 'Annales du Tassili',
    issn: '9900-0008',
    doi: '10.5555/demo.1',
    journal_class: 3,
    authors: 'Zerrouki, Ahmed; Smith, Jane',
    authors_nbr_t: 2,
  }),
  work(2, 109, 'ذخيرة للعربية الجزائرية', {
    revue_name: 'Lettres de l’Atlas',
    predatory: true,
    status: 0,
  }),
  work(3, 903, 'Clavier prédictif trilingue', { registration_num: '2025/114' }),
];

const since = {
  code: null,
  acronym: label('', ''),
  role: label('Membre', 'عضو'),
  start_date: '2019-09-01',
  end_date: null,
};
export const NO_RELATION = { teams: [], laboratories: [], projects: [], mixed_teams: [] };

export const REPLIES = {
  '/searchers/4/details': WHOLE,
  '/achievements': WORKS,
  '/achievements/1/authors': [
    {
      searcher_id: 4,
      name: NAME,
      is_member: true,
      order: 1,
      nbr_aff: 1,
      status_aff: 0,
      share: 0.5,
    },
  ],
  '/searchers/4/relations': {
    ...NO_RELATION,
    teams: [{ ...since, id: 1, name: TEAM, acronym: label('TAL', 'TAL') }],
    laboratories: [
      {
        ...since,
        id: 1,
        code: 'L-0601',
        name: label('Laboratoire des systèmes intelligents', 'مخبر الأنظمة الذكية'),
      },
    ],
  },
  '/teams/1/details': {
    team: {
      ...base,
      id: 1,
      name_fr: TEAM.fr,
      name_ar: TEAM.ar,
      acronym_fr: 'TAL',
      objectives: '<p>Outiller les langues d’Algérie.</p>',
      domains: [1],
      keywords: 'corpus|parole',
    },
    domains: [COMPUTING],
    members: [{ id: 4, name: NAME, position: 1 }],
  },
  '/scopus-records': [2025, 2024].map((year) => ({
    ...base,
    id: year,
    nbr_publication: year - 1994,
    citation: (year - 2020) * 80,
    index_h: year - 2016,
    source: 'typed',
    recorded_at: `${year}-10-02T09:00:00Z`,
    recorded_by: 'Farid Tounsi',
  })),
  '/searchers/4/scholar': {
    source: 'scholar',
    fetched_at: '2025-10-02T09:00:00Z',
    citations: 530,
    h_index: 11,
    can_refresh: true,
    publications: [
      {
        title: WORKS[0].title,
        authors: 'A Zerrouki, J Smith',
        venue: 'Annales du Tassili',
        year: 2025,
        citations: 12,
      },
    ],
  },
};
