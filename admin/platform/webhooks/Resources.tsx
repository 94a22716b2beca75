import { useQuery } from '@tanstack/react-query';
import { api, unwrap, useText } from 'makhbar/admin';
import type { Field } from 'makhbar/model';
import type { ReactNode } from 'react';
import type { WebhookRecord } from '../../../model/generated/entities/webhook.ts';
import { NamesInput } from '../accounts/public.ts';

/** Chooses among the lists that the user may follow. */
export function ResourcesInput({ field }: { field: Field }): ReactNode {
  return <NamesInput field={field} titles={useTitles()} />;
}

export function ResourceNames({ record }: { record: WebhookRecord }): ReactNode {
  const titles = useTitles();
  return record.resources.map((resource) => titles.get(resource) ?? resource).join(' · ');
}

function useTitles(): Map<string, string> {
  const t = useText();
  const { data = [] } = useQuery({
    queryKey: ['followable resources'],
    queryFn: () => unwrap(api.GET('/api/v1/changes/resources')),
  });
  const titles = data.map(({ resource, label }): [string, string] => [resource, t(label)]);
  return new Map(titles.sort(([, one], [, other]) => one.localeCompare(other)));
}
