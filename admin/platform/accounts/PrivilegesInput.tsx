import { useQuery } from '@tanstack/react-query';
import { api, unwrap, useText } from 'makhbar/admin';
import type { Field } from 'makhbar/model';
import type { ReactNode } from 'react';
import { NamesInput } from './NamesInput.tsx';

/** Chooses among the privileges that the user holds. */
export function PrivilegesInput({ field }: { field: Field }): ReactNode {
  const t = useText();
  const { data = [], isPending } = useQuery({
    queryKey: ['my privileges'],
    queryFn: () => unwrap(api.GET('/api/v1/me/privileges')),
  });
  const titles = new Map(
    data.map((privilege) => [privilege.name, `${t(privilege.subject)} · ${t(privilege.label)}`]),
  );
  return <NamesInput field={field} titles={titles} loading={isPending} />;
}
