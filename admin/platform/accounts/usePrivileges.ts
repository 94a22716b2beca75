import { type Label, pairValue } from 'makhbar/model';
import { useMemo } from 'react';
import { useGetList } from 'react-admin';
import {
  type PrivilegeRecord,
  privilegeModel,
} from '../../../model/generated/entities/privilege.ts';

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
  const named = useMemo(
    () =>
      data?.map((record) => ({
        ...record,
        subject: pairValue(privilegeModel, 'subject', record),
        label: pairValue(privilegeModel, 'label', record),
      })),
    [data],
  );
  return { data: named, error, refetch };
}
