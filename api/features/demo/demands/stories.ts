import type { Input } from 'makhbar/model';
import type { DemandRecord } from '../../../../model/generated/entities/demand.ts';
import { TYPE } from '../../campaigns/public.ts';
import { STATUS } from '../../demands/public.ts';
import { DEMO } from '../foundation.ts';
import type { Opinion } from './opinions.ts';

/** A demand of the demo, and how far it has gone. */
export interface Story {
  type: DemandRecord['type'];
  /** A researcher of another laboratory when absent. */
  applicant?: number;
  title: [fr: string, ar: string];
  status: DemandRecord['status'];
  daysWaiting?: number;
  /** One for each expert. */
  opinions?: Opinion[];
  /** Those who gave the opinions, when they are not the demo's two. */
  experts?: number[];
  values?: Input<DemandRecord>;
  ending?: 'accept' | 'refuse';
}

const { director, teamhead, researcher, outsider } = DEMO.searcher;
const { draft, administration, supplements, review, validation } = STATUS;

export const STORIES: Story[] = [
  {
    type: TYPE.fourYear,
    applicant: director,
    status: review,
    opinions: ['accepted', 'invited'],
    title: ['Laboratoire des systèmes intelligents', 'مخبر الأنظمة الذكية'],
  },
  {
    type: TYPE.project,
    applicant: researcher,
    status: draft,
    title: [
      'Transcription des consultations en arabe algérien',
      'تفريغ الاستشارات بالعربية الجزائرية',
    ],
  },
  {
    type: TYPE.project,
    applicant: teamhead,
    status: supplements,
    title: [
      'Lecture automatique des registres d’état civil',
      'القراءة الآلية لسجلات الحالة المدنية',
    ],
  },
  {
    type: TYPE.expert,
    applicant: researcher,
    status: administration,
    daysWaiting: 22,
    title: ['Aït Saïd Yasmine', 'آيت سعيد ياسمين'],
  },
  {
    type: TYPE.thematic,
    applicant: teamhead,
    status: validation,
    opinions: [0, 3],
    title: [
      'Prévision des récoltes céréalières par satellite',
      'توقع محاصيل الحبوب بالأقمار الاصطناعية',
    ],
  },
  {
    type: TYPE.manifestation,
    applicant: director,
    status: validation,
    opinions: [0, 1],
    ending: 'accept',
    title: ['Colloque sur les langues peu dotées', 'ملتقى اللغات محدودة الموارد'],
  },
  {
    type: TYPE.mixedTeam,
    applicant: teamhead,
    status: validation,
    opinions: [3, 3],
    ending: 'refuse',
    title: ['Maintenance prédictive des ateliers', 'الصيانة التنبؤية للورشات'],
  },
  {
    type: TYPE.project,
    applicant: outsider,
    status: administration,
    title: ['Suivi des herbiers de posidonie', 'متابعة مروج البوسيدونيا'],
  },
  {
    type: TYPE.project,
    applicant: director,
    status: validation,
    opinions: [0, 0],
    title: ['Détection précoce des feux de forêt', 'الكشف المبكر عن حرائق الغابات'],
  },
  {
    type: TYPE.project,
    applicant: director,
    status: validation,
    opinions: [1, 2],
    title: ['Fuites des réseaux d’eau potable', 'تسربات شبكات مياه الشرب'],
  },
  {
    type: TYPE.project,
    applicant: teamhead,
    status: validation,
    opinions: [1, 1],
    title: ['Traduction des textes administratifs', 'ترجمة النصوص الإدارية'],
  },
  {
    type: TYPE.project,
    applicant: researcher,
    status: validation,
    opinions: [2, 2],
    title: ['Aide au tri des déchets', 'المساعدة على فرز النفايات'],
  },
  {
    type: TYPE.project,
    status: review,
    title: ['Irrigation pilotée des palmeraies', 'السقي الموجَّه لواحات النخيل'],
  },
  {
    type: TYPE.project,
    status: review,
    daysWaiting: 19,
    title: ['Trafic des tramways aux heures de pointe', 'حركة الترامواي في أوقات الذروة'],
  },
];
