import type { Input } from 'makhbar/model';
import type { EvaluationRecord } from '../../../../model/generated/entities/evaluation.ts';
import type { QuestionRecord } from '../../../../model/generated/entities/question.ts';
import { scoreAnswers } from '../../grading/public.ts';

/** An expert's state, or the level that they gave, from 0 (the best) to 3. */
export type Opinion = 'invited' | 'accepted' | number;

const VERDICTS = [
  ['favourable', 'Programme solide, porté par une équipe qui a fait ses preuves.'],
  ['favourable', 'Bon dossier ; le calendrier des essais mérite d’être précisé.'],
  ['reserved', 'L’idée est utile, mais le budget d’équipement est peu justifié.'],
  ['unfavourable', 'L’état de l’art est incomplet et aucun critère de réussite n’est fixé.'],
] as const;

/** What an evaluation holds once its expert has gone that far. */
export function sampleOpinion(
  opinion: Opinion,
  questions: QuestionRecord[],
): Input<EvaluationRecord> {
  if (typeof opinion === 'string') return { status: opinion };
  const [recommendation, comment] = VERDICTS[opinion] ?? [];
  const answers = Object.fromEntries(
    questions.map(({ id, choices }) => [
      id,
      choices.length > 0 ? { choices: [opinion] } : { text: comment },
    ]),
  );
  return {
    status: 'finished',
    recommendation,
    comment,
    opinion: comment,
    grading: { answers },
    score: scoreAnswers(questions, answers).score,
    finished_at: new Date().toISOString(),
  };
}
