import { Typography } from '@mui/material';
import {
  DialogButton,
  api,
  commonTexts,
  recordPath,
  unwrap,
  useCan,
  useMe,
  useText,
} from 'makhbar/admin';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import type { AchievementRecord } from '../../../model/generated/entities/achievement.ts';
import { texts } from './texts.ts';

const PATH = '/api/v1/achievements/{id}/authors/me';

/** Lets a researcher leave a shared work, or join one whose byline has room for them. */
export function AuthorshipButton({
  record: { id, owners, authors },
}: {
  record: AchievementRecord;
}): ReactNode {
  const [t, me, navigate] = [useText(), useMe(), useNavigate()];
  if (!owners.some(({ searcher_id }) => searcher_id === me.searcher_id))
    return (authors?.split(/[;؛\n]/).length ?? 0) > owners.length && <JoinButton id={id} />;
  async function leave(): Promise<void> {
    await unwrap(api.DELETE(PATH, { params: { path: { id } } }));
    await navigate('/private/index');
  }
  return (
    owners.length > 1 && (
      <DialogButton
        label={t(texts.leave)}
        button={{ variant: 'text' }}
        success={commonTexts.done}
        onSubmit={leave}
      >
        <Typography>{t(texts.leaveConfirm)}</Typography>
      </DialogButton>
    )
  );
}

export function JoinButton({ id }: { id: number }): ReactNode {
  const [t, me, can, navigate] = [useText(), useMe(), useCan(), useNavigate()];
  if (me.searcher_id === null || !can('achievements.create')) return null;
  async function join(): Promise<void> {
    await unwrap(api.POST(PATH, { params: { path: { id } } }));
    await navigate(recordPath('achievements', id));
  }
  return (
    <DialogButton label={t(texts.join)} success={commonTexts.done} onSubmit={join}>
      <Typography>{t(texts.joinConfirm)}</Typography>
    </DialogButton>
  );
}
