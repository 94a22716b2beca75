import { Alert, Button } from '@mui/material';
import {
  RecordList,
  api,
  defineScreen,
  recordPath,
  unwrap,
  useAction,
  useText,
} from 'makhbar/admin';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { questionModel } from '../../../model/generated/entities/question.ts';
import {
  type QuestionnaireRecord,
  questionnaireModel,
} from '../../../model/generated/entities/questionnaire.ts';
import { texts } from './texts.ts';

export default defineScreen(questionnaireModel, {
  actions: [ReviseButton],
  banners: [FrozenBanner, EmptyBanner],
  tabs: [{ key: 'questions.questionnaire_id', label: questionModel.plural, component: Questions }],
});

function Questions({ record: { id, frozen } }: { record: QuestionnaireRecord }): ReactNode {
  const own = { questionnaire_id: id };
  return <RecordList resource="questions" filter={own} preset={!frozen && own} />;
}

function FrozenBanner({ record }: { record: QuestionnaireRecord }): ReactNode {
  const t = useText();
  return record.frozen && <Alert severity="info">{t(texts.frozen)}</Alert>;
}

function EmptyBanner({
  record: { id, nbr_questions, allowed },
}: {
  record: QuestionnaireRecord;
}): ReactNode {
  const [t, navigate] = [useText(), useNavigate()];
  const start = useAction(async () => {
    await unwrap(
      api.POST('/api/v1/questionnaires/{id}/default-questions', { params: { path: { id } } }),
    );
    await navigate(questionsPath(id), { replace: true });
  });
  if (nbr_questions || !allowed?.includes('update')) return null;
  return (
    <Alert severity="info">
      {t(texts.noQuestions)}{' '}
      <Button size="small" loading={start.isPending} onClick={() => start.mutate()}>
        {t(texts.useDefaults)}
      </Button>
    </Alert>
  );
}

function questionsPath(id: number): string {
  return `${recordPath('questionnaires', id)}?tab=questions.questionnaire_id`;
}

function ReviseButton({ record }: { record: QuestionnaireRecord }): ReactNode {
  const [t, navigate] = [useText(), useNavigate()];
  const revise = useAction(async () => {
    const { id } = await unwrap(
      api.POST('/api/v1/questionnaires/{id}/revise', { params: { path: { id: record.id } } }),
    );
    await navigate(questionsPath(id));
  });
  return (
    <Button variant="outlined" loading={revise.isPending} onClick={() => revise.mutate()}>
      {t(texts.revise)}
    </Button>
  );
}
