import { useQuery } from '@tanstack/react-query';
import {
  FieldValue,
  Loaded,
  Ltr,
  RecordLink,
  SimpleTable,
  StatusChip,
  api,
  unwrap,
  useLanguage,
  useText,
} from 'makhbar/admin';
import { formatNumber } from 'makhbar/model';
import type { ReactNode } from 'react';
import type { AchievementRecord } from '../../../model/generated/entities/achievement.ts';
import { achievementField, ownerField } from './catalogue.ts';
import { texts } from './texts.ts';

const DETAILS = ['is_member', 'nbr_aff', 'status_aff'] as const;

/** The authors who are in the registry, with their ranks, affiliations and shares. */
export function AuthorsTable({ id }: { id: number }): ReactNode {
  const t = useText();
  const query = useQuery({
    queryKey: ['achievements', id, 'authors'],
    queryFn: () =>
      unwrap(api.GET('/api/v1/achievements/{id}/authors', { params: { path: { id } } })),
  });
  return (
    <Loaded query={query}>
      {(authors) => (
        <SimpleTable
          label={t(achievementField('owners').label)}
          rows={authors}
          columns={[
            { title: t(ownerField('order').label), render: ({ order }) => order },
            {
              title: t(ownerField('searcher_id').label),
              render: ({ searcher_id, name }) => (
                <RecordLink resource="searchers" id={searcher_id}>
                  <bdi>{t(name)}</bdi>
                </RecordLink>
              ),
            },
            ...DETAILS.map((name) => ({
              title: t(ownerField(name).label),
              render: (author: (typeof authors)[number]) => (
                <FieldValue field={ownerField(name)} value={author[name]} />
              ),
            })),
            {
              title: t(texts.share),
              numeric: true,
              render: ({ share, claim_id }) => (
                <>
                  {claim_id !== null && <StatusChip tone="warning" label={t(texts.toConfirm)} />}{' '}
                  <Share value={share} />
                </>
              ),
            },
          ]}
        />
      )}
    </Loaded>
  );
}

export function AuthorNames({ record }: { record: AchievementRecord }): ReactNode {
  return (
    <FieldValue
      field={ownerField('searcher_id')}
      value={record.owners.map(({ searcher_id }) => searcher_id)}
    />
  );
}

export function Share({ value }: { value: number }): ReactNode {
  return <Ltr>{formatNumber((value * 100).toFixed(1), useLanguage())} %</Ltr>;
}
