import { Stack } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { Facts, Loaded, Panel, RecordLink, SimpleTable, api, unwrap, useText } from 'makhbar/admin';
import { enumLabel } from 'makhbar/model';
import type { ReactNode } from 'react';
import { searcherModel } from '../../../model/generated/entities/searcher.ts';
import { teamModel } from '../../../model/generated/entities/team.ts';
import { memberPositionEnum } from '../../../model/generated/enums/member_position.ts';
import { DetailsDialog } from './DetailsDialog.tsx';
import { factsOf } from './facts.tsx';
import { texts } from './texts.ts';
import { useCloseOnError } from './useCloseOnError.ts';

const PRESENTATION = [
  'name',
  'acronym',
  'physical_location',
  'homepage',
  'objectives',
  'scientific_foundations',
  'domains',
  'keywords',
];

export function TeamDialog({ id, onClose }: { id: number; onClose(): void }): ReactNode {
  const t = useText();
  const query = useQuery({
    queryKey: ['teams', id, 'details'],
    queryFn: () => unwrap(api.GET('/api/v1/teams/{id}/details', { params: { path: { id } } })),
    gcTime: 0,
  });
  useCloseOnError(query.error, texts.teamNotFound, onClose);
  return (
    <DetailsDialog title={t(texts.team)} onClose={onClose}>
      <Loaded query={query}>
        {({ team, domains, members }) => (
          <Stack spacing={2}>
            <Panel>
              <Facts
                facts={factsOf(t, teamModel, team, PRESENTATION, {
                  domains: domains.map(({ name }) => name),
                })}
              />
            </Panel>
            <Panel flush title={t(texts.members)}>
              <SimpleTable
                label={t(texts.members)}
                rows={members}
                columns={[
                  {
                    title: t(searcherModel.label),
                    render: (member) => (
                      <RecordLink resource="searchers" id={member.id}>
                        <bdi>{t(member.name)}</bdi>
                      </RecordLink>
                    ),
                  },
                  {
                    title: t(texts.role),
                    render: ({ position }) => t(enumLabel(memberPositionEnum, position)),
                  },
                ]}
              />
            </Panel>
          </Stack>
        )}
      </Loaded>
    </DetailsDialog>
  );
}
