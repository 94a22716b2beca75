import { FieldInput, narrowed } from 'makhbar/admin';
import type { Field } from 'makhbar/model';
import type { ReactNode } from 'react';
import { useGetList } from 'react-admin';
import { useWatch } from 'react-hook-form';
import type { ParticipationRecord } from '../../../model/generated/entities/participation.ts';
import type { ProjectRecord } from '../../../model/generated/entities/project.ts';

const pagination = { page: 1, perPage: 100 };

/** Offers only the projects in which one of the authors took part. */
export function ProjectsInput({ field }: { field: Field }): ReactNode {
  const owners: { searcher_id: number | null }[] | undefined = useWatch({ name: 'owners' });
  const authors = owners?.flatMap(({ searcher_id }) => searcher_id ?? []) ?? [];
  const options = { enabled: authors.length > 0 };
  const { data: joined = [] } = useGetList<ParticipationRecord>(
    'participations',
    { filter: { searcher_id: authors }, pagination },
    options,
  );
  const { data: led = [] } = useGetList<ProjectRecord>(
    'projects',
    { filter: { leader_id: authors }, pagination },
    options,
  );
  const id = [...joined.flatMap(({ project_id }) => project_id ?? []), ...led.map((one) => one.id)];
  return <FieldInput field={narrowed(field, { id: [...new Set(id)] })} />;
}
