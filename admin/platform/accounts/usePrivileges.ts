import { useQuery } from '@tanstack/react-query';
import { api, unwrap } from 'makhbar/admin';
import { type Label, pairLabel } from 'makhbar/model';
import { useMemo } from 'react';
import { useGetList } from 'react-admin';
import type { PrivilegeRecord } from '../../../model/generated/entities/privilege.ts';

export type Privilege = PrivilegeRecord & { subject: Label; label: Label };

const EVERY_PRIVILEGE = {
  pagination: { page: 1, perPage: 1000 },
  sort: { field: 'id', order: 'ASC' },
} as const;

/** Every privilege, named in every language. */
export function usePrivileges(enabled: boolean): {
  data: Privilege[] | undefined;
  error: Error | null;
  refetch(): void;
} {
  const { data, error, refetch } = useGetList<PrivilegeRecord>('privileges', EVERY_PRIVILEGE, {
    enabled,
  });
  const { data: labels, isPending } = useQuery({
    queryKey: ['privilege labels'],
    queryFn: () => unwrap(api.GET('/api/v1/privileges/labels')),
    enabled,
  });
  const named = useMemo(() => {
    const byName = new Map(labels?.map((one) => [one.name, one]));
    return data?.map((record) => ({
      ...record,
      subject: pairLabel(record.subject_fr, record.subject_ar),
      label: pairLabel(record.label_fr, record.label_ar),
      ...byName.get(record.name),
    }));
  }, [data, labels]);
  return { data: isPending ? undefined : named, error, refetch };
}
