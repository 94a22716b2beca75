import type { Text } from 'makhbar/model';
import type { EvaluationRecord } from '../../../model/generated/entities/evaluation.ts';
import { texts } from './texts.ts';
import type { Grading, Line, Sheet } from './useGrading.ts';

/** One tab of the grading screen. */
export interface Chapter {
  key: string;
  title: Text;
  /** How many entries it still needs. */
  left: number;
  lines?: Line[];
  teamId?: number;
}

export function chaptersOf(
  { questions, activity, dossier }: Sheet,
  { answers, marks, opinions }: Grading,
  evaluation: EvaluationRecord,
): Chapter[] {
  const linesOf = (team: number | null): Line[] =>
    activity?.lines.filter(({ team_id }) => team_id === team) ?? [];
  const unmarked = (lines: Line[]): number => lines.filter(({ key }) => !marks[key]).length;
  const unanswered = questions.filter(
    ({ id }) => !answers[id]?.text?.trim() && !answers[id]?.choices?.length,
  );
  const own = linesOf(null);
  return [
    { key: 'questions', title: texts.questions, left: unanswered.length },
    ...(own.length > 0
      ? [{ key: 'own', title: texts.laboratory, lines: own, left: unmarked(own) }]
      : []),
    ...dossier.teams.map(({ id, name }) => {
      const lines = linesOf(id);
      return {
        key: `team-${id}`,
        title: name,
        teamId: id,
        lines,
        left: unmarked(lines) + (opinions[id]?.trim() ? 0 : 1),
      };
    }),
    {
      key: 'conclusion',
      title: texts.conclusion,
      left: [evaluation.opinion, evaluation.recommendation].filter((given) => !given).length,
    },
  ];
}
