import { type Context, insertRows } from 'makhbar/api';
import { addDays, today } from 'makhbar/model';
import {
  domainEntity,
  establishmentEntity,
  expertContractEntity,
  laboratoryEntity,
  mandateEntity,
  membershipEntity,
  searcherEntity,
  teamEntity,
} from '../../generated/entities/index.ts';

/** The records behind the demo accounts. Their ids are fixed, so that tests can name them. */
export const DEMO = {
  establishment: { own: 1, other: 2, third: 3, fourth: 4 },
  domain: { computing: 1, biology: 2 },
  laboratory: { own: 1, other: 2 },
  team: { own: 1, sibling: 2, other: 3 },
  searcher: { director: 1, teamhead: 2, researcher: 3, expert1: 4, expert2: 5, outsider: 6 },
  agency: { directorate: 0, ssv: 1, st: 2, ssh: 3 },
} as const;

const { establishment, domain, laboratory, team, searcher, agency } = DEMO;
const SINCE = '2019-09-01';

const PEOPLE = [
  ['director', 'Belkacemi', 'Nadia', 'بلقاسمي', 'نادية', 1, establishment.own],
  ['teamhead', 'Merzougui', 'Karim', 'مرزوقي', 'كريم', 0, establishment.own],
  ['researcher', 'Aït Saïd', 'Yasmine', 'آيت سعيد', 'ياسمين', 1, establishment.own],
  ['expert1', 'Zerrouki', 'Ahmed', 'زروقي', 'أحمد', 0, establishment.third],
  ['expert2', 'Hamlaoui', 'Samira', 'حملاوي', 'سميرة', 1, establishment.fourth],
  ['outsider', 'Bensalem', 'Rachid', 'بن سالم', 'رشيد', 0, establishment.other],
] as const;

export async function createFoundation({ db }: Context): Promise<void> {
  await insertRows(db, establishmentEntity, [
    {
      id: establishment.own,
      name_fr: 'Université de la Soummam',
      name_ar: 'جامعة الصومام',
      acronym: 'USO',
      type: 'universite',
      wilaya_id: 6,
      email_domains: [{ domain: 'soummam.example.org' }],
    },
    {
      id: establishment.other,
      name_fr: 'Université du Murdjadjo',
      name_ar: 'جامعة مرجاجو',
      acronym: 'UMU',
      type: 'universite',
      wilaya_id: 31,
    },
    {
      id: establishment.third,
      name_fr: 'École supérieure du Rhumel',
      name_ar: 'المدرسة العليا للرمال',
      acronym: 'ESR',
      type: 'grande_ecole',
      wilaya_id: 25,
    },
    {
      id: establishment.fourth,
      name_fr: 'Université des Zibans',
      name_ar: 'جامعة الزيبان',
      acronym: 'UZI',
      type: 'universite',
      wilaya_id: 7,
    },
  ]);
  await insertRows(db, domainEntity, [
    {
      id: domain.computing,
      code: 'INF',
      name_fr: 'Informatique',
      name_ar: 'الإعلام الآلي',
      agency_id: agency.st,
    },
    {
      id: domain.biology,
      code: 'BIO',
      name_fr: 'Biologie',
      name_ar: 'علم الأحياء',
      agency_id: agency.ssv,
    },
  ]);
  await insertRows(
    db,
    searcherEntity,
    PEOPLE.map(([key, lastname_fr, firstname_fr, lastname_ar, firstname_ar, gender, place]) => ({
      id: searcher[key],
      lastname_fr,
      firstname_fr,
      lastname_ar,
      firstname_ar,
      gender,
      email: `${key}@example.org`,
      birthday: `${1968 + searcher[key] * 3}-04-1${searcher[key]}`,
      placebirth: 'Sétif',
      tel: `0550 00 00 0${searcher[key]}`,
      quality: 1,
      establishments: [place],
      domains: [key === 'outsider' ? domain.biology : domain.computing],
    })),
  );
  await insertRows(db, laboratoryEntity, [
    {
      id: laboratory.own,
      code: 'L-0601',
      entitled_fr: 'Laboratoire des systèmes intelligents',
      entitled_ar: 'مخبر الأنظمة الذكية',
      acronym_fr: 'LSI',
      establishment_id: establishment.own,
      agency_id: agency.st,
      domains: [domain.computing],
    },
    {
      id: laboratory.other,
      code: 'L-3101',
      entitled_fr: 'Laboratoire de biologie marine',
      entitled_ar: 'مخبر البيولوجيا البحرية',
      acronym_fr: 'LBM',
      establishment_id: establishment.other,
      agency_id: agency.ssv,
      domains: [domain.biology],
    },
  ]);
  await insertRows(db, teamEntity, [
    {
      id: team.own,
      name_fr: 'Traitement automatique des langues',
      name_ar: 'المعالجة الآلية للغات',
      acronym_fr: 'TAL',
      laboratory_id: laboratory.own,
    },
    {
      id: team.sibling,
      name_fr: 'Réseaux de capteurs',
      name_ar: 'شبكات الاستشعار',
      acronym_fr: 'RDC',
      laboratory_id: laboratory.own,
    },
    {
      id: team.other,
      name_fr: 'Écologie du littoral',
      name_ar: 'بيئة الساحل',
      acronym_fr: 'ECL',
      laboratory_id: laboratory.other,
    },
  ]);
  await insertRows(db, membershipEntity, [
    { searcher_id: searcher.teamhead, team_id: team.own, position: 1, start_date: SINCE },
    { searcher_id: searcher.researcher, team_id: team.own, start_date: SINCE },
    { searcher_id: searcher.director, team_id: team.sibling, start_date: SINCE },
    { searcher_id: searcher.outsider, team_id: team.other, position: 1, start_date: SINCE },
  ]);
  await insertRows(db, mandateEntity, [
    { searcher_id: searcher.director, laboratory_id: laboratory.own, start_date: SINCE },
    { searcher_id: searcher.outsider, laboratory_id: laboratory.other, start_date: SINCE },
  ]);
  await insertRows(
    db,
    expertContractEntity,
    [searcher.expert1, searcher.expert2].map((searcher_id) => ({
      searcher_id,
      id_agency: agency.st,
      dt_start: addDays(today(), -365),
      dt_end: addDays(today(), 730),
      domains: [domain.computing],
    })),
  );
}
