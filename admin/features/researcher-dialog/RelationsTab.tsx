import { Link, Stack } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import {
  EmptyState,
  Loaded,
  Panel,
  RecordLink,
  SimpleTable,
  api,
  unwrap,
  useText,
} from 'makhbar/admin';
import { type ReactNode, useState } from 'react';
import { Day } from './Day.tsx';
import { TeamDialog } from './TeamDialog.tsx';
import { texts } from './texts.ts';

const KINDS = ['teams', 'laboratories', 'projects', 'mixed_teams'] as const;

export function RelationsTab({ searcherId: id }: { searcherId: number }): ReactNode {
  const t = useText();
  const [team, setTeam] = useState<number>();
  const query = useQuery({
    queryKey: ['searchers', id, 'relations'],
    queryFn: () =>
      unwrap(api.GET('/api/v1/searchers/{id}/relations', { params: { path: { id } } })),
    gcTime: 0,
  });
  const link = (kind: (typeof KINDS)[number], to: number, name: string): ReactNode =>
    kind === 'teams' ? (
      <Link
        component="button"
        aria-haspopup="dialog"
        sx={{ font: 'inherit', textAlign: 'start' }}
        onClick={() => setTeam(to)}
      >
        <bdi>{name}</bdi>
      </Link>
    ) : (
      <RecordLink resource={kind.replace('_', '-')} id={to}>
        <bdi>{name}</bdi>
      </RecordLink>
    );
  return (
    <Loaded query={query}>
      {(relations) => (
        <Stack spacing={2}>
          {KINDS.every((kind) => relations[kind].length === 0) && (
            <EmptyState title={t(texts.noRelation)} />
          )}
          {KINDS.filter((kind) => relations[kind].length > 0).map((kind) => (
            <Panel key={kind} flush title={t(texts[kind])}>
              <SimpleTable
                label={t(texts[kind])}
                rows={relations[kind]}
                columns={[
                  { title: t(texts.name), render: (row) => link(kind, row.id, t(row.name)) },
                  {
                    title: t(texts.code),
                    render: ({ code, acronym }) => (
                      <bdi>{[code, t(acronym)].filter(Boolean).join(' · ')}</bdi>
                    ),
                  },
                  { title: t(texts.role), render: ({ role }) => t(role) },
                  { title: t(texts.start), render: ({ start_date }) => <Day date={start_date} /> },
                  { title: t(texts.end), render: ({ end_date }) => <Day date={end_date} /> },
                ]}
              />
            </Panel>
          ))}
          {team !== undefined && <TeamDialog id={team} onClose={() => setTeam(undefined)} />}
        </Stack>
      )}
    </Loaded>
  );
}
