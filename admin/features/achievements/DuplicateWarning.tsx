import { Alert, AlertTitle, Link, Stack } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import {
  FieldValue,
  Row,
  api,
  recordPath,
  unwrap,
  useDebounced,
  useMe,
  useText,
} from 'makhbar/admin';
import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import type { AchievementRecord } from '../../../model/generated/entities/achievement.ts';
import { JoinButton } from './authorship.tsx';
import { achievementField, ownerField } from './catalogue.ts';
import { texts } from './texts.ts';

const PAUSE_MS = 600;

/** Names the stored works that the form seems to describe. It warns, and stops nothing. */
export function DuplicateWarning({ record }: { record?: AchievementRecord }): ReactNode {
  const [t, me] = [useText(), useMe()];
  const title = useDebounced(useWatch({ name: 'title' }) as string | null, PAUSE_MS)?.trim() ?? '';
  const doi = useDebounced(useWatch({ name: 'doi' }) as string | null, PAUSE_MS) ?? undefined;
  const year: unknown = useDebounced(useWatch({ name: 'year' }), PAUSE_MS);
  const query = {
    title,
    doi,
    year: typeof year === 'number' ? year : undefined,
    except: record?.id,
  };
  const { data = [] } = useQuery({
    queryKey: ['achievements', 'duplicates', query],
    queryFn: () => unwrap(api.GET('/api/v1/achievements/duplicates', { params: { query } })),
    enabled: title !== '',
  });
  return (
    data.length > 0 && (
      <Alert severity="warning">
        <AlertTitle>{t(texts.duplicate)}</AlertTitle>
        <Stack spacing={1}>
          <span>{t(texts.duplicateHelp)}</span>
          {data.map(({ id, title: stored, year: published, status, readable, searcher_ids }) => (
            <Row key={id}>
              <Link
                href={readable ? recordPath('achievements', id) : undefined}
                target="_blank"
                underline={readable ? 'always' : 'none'}
                sx={{ fontWeight: 600 }}
              >
                <bdi>{stored}</bdi> ({published})
              </Link>
              <span>
                <FieldValue field={ownerField('searcher_id')} value={searcher_ids} />
              </span>
              <FieldValue field={achievementField('status')} value={status} />
              {!record && !searcher_ids.some((author) => author === me.searcher_id) && (
                <JoinButton id={id} />
              )}
            </Row>
          ))}
        </Stack>
      </Alert>
    )
  );
}
