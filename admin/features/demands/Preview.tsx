import { Stack } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { Loaded, api, unwrap } from 'makhbar/admin';
import type { ReactNode } from 'react';
import type { DemandRecord } from '../../../model/generated/entities/demand.ts';
import { FrozenDossier } from './FrozenDossier.tsx';
import { Members } from './Members.tsx';

/** A dossier that is still being written, as it would be filed now. */
export function Preview({ record }: { record: DemandRecord }): ReactNode {
  const { id } = record;
  const query = useQuery({
    queryKey: ['demands', 'preview', id],
    queryFn: () => unwrap(api.GET('/api/v1/demands/{id}/preview', { params: { path: { id } } })),
  });
  return (
    <Stack spacing={2}>
      <Members record={record} />
      <Loaded query={query}>{({ parts }) => <FrozenDossier parts={parts} />}</Loaded>
    </Stack>
  );
}
