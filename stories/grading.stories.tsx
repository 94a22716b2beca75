import { Stack } from '@mui/material';
import { GradingScreen } from '../admin/features/grading/GradingScreen.tsx';
import { ARABIC, FAILING, PENDING } from './support.ts';

export default { title: 'Grading' };

const TEAMS = [
  { id: 1, name: { fr: 'Traitement des langues', ar: 'معالجة اللغات' } },
  { id: 2, name: { fr: 'Réseaux de capteurs', ar: 'شبكات الاستشعار' } },
];
const TITLE = { fr: 'Laboratoire des systèmes intelligents', ar: 'مخبر الأنظمة الذكية' };
const DIRECTOR = { fr: 'Belkacemi Nadia', ar: 'بلقاسمي نادية' };
const QUESTIONS = [
  {
    id: 1,
    type: 1,
    display: { fr: 'Qualité scientifique', ar: 'الجودة العلمية' },
    choices: [
      { label_fr: 'Bonne', label_ar: 'جيدة' },
      { label_fr: 'Insuffisante', label_ar: 'غير كافية' },
    ],
  },
  { id: 2, type: 0, display: { fr: 'Points forts', ar: 'نقاط القوة' }, choices: [] },
];

function sheetOf(count, grading = {}) {
  const lines = Array.from({ length: count }, (_, index) => ({
    key: `line-${index}`,
    team_id: TEAMS[index % 2].id,
    achievement_id: index + 1,
    title: `Étiquetage des dialectes, partie ${index + 1}`,
    year: 2024,
    type: 103,
    declared_type: 103,
    quantity: 0.5,
    points: 100,
    score: 50,
    authors: [{ name: DIRECTOR }],
  }));
  const summary = { key: 'summary', label: { fr: 'Résumé', ar: 'الملخص' }, text: TITLE };
  return {
    dossier: {
      people: [DIRECTOR],
      teams: count ? TEAMS : [],
      parts: [{ title: { fr: 'Présentation', ar: 'التقديم' }, entries: [summary] }],
    },
    questions: QUESTIONS,
    activity: { lines },
    evidence: {},
    grading: { answers: {}, marks: {}, opinions: {}, ...grading },
    totals: {
      score: 0,
      questions: [],
      points: count ? count * 50 : null,
      own: 0,
      teams: { 1: count * 25, 2: count * 25 },
      lines: {},
    },
  };
}

function story(sheet, evaluation = {}) {
  const record = {
    id: 1,
    display: TITLE,
    status: 'accepted',
    due_on: '2027-01-15',
    allowed: ['finish'],
    attachments: [],
    ...evaluation,
  };
  // Saving goes to the same path, and answers with the totals.
  const reply =
    typeof sheet === 'symbol' ? sheet : { ...sheet, ...sheet.totals, questions: sheet.questions };
  return {
    render: () => (
      <Stack spacing={2}>
        <GradingScreen record={record} />
      </Stack>
    ),
    parameters: { replies: { '/evaluations/1/sheet': reply } },
  };
}

export const Invitation = story(sheetOf(0), { status: 'invited', allowed: ['accept'] });
export const Questionnaire = story(sheetOf(0));
export const FourYearReport = story(
  sheetOf(12, { marks: { 'line-0': { rejected: false }, 'line-2': { rejected: true } } }),
);
export const FourYearReportArabic = { ...FourYearReport, ...ARABIC };
export const FiveHundredActivities = story(sheetOf(500));
export const Finished = story(
  sheetOf(0, { answers: { 1: { choices: [0] }, 2: { text: 'Une équipe soudée.' } } }),
  {
    status: 'finished',
    allowed: [],
    recommendation: 'favourable',
    opinion: 'Bilan solide.',
  },
);
export const Loading = story(PENDING);
export const Failure = story(FAILING);
