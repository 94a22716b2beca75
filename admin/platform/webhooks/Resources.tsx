import { Autocomplete, TextField } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { api, unwrap, useText } from 'makhbar/admin';
import type { Field } from 'makhbar/model';
import type { ReactNode } from 'react';
import { useController } from 'react-hook-form';
import type { WebhookRecord } from '../../../model/generated/entities/webhook.ts';

// A new array at each render would erase what is being typed.
const NONE: string[] = [];

/** Chooses among the lists that the user may follow. */
export function ResourcesInput({ field: { name, label } }: { field: Field }): ReactNode {
  const t = useText();
  const {
    field,
    fieldState: { error },
  } = useController({ name });
  const titles = useTitles();
  return (
    <Autocomplete<string, true>
      multiple
      autoHighlight
      options={[...titles.keys()]}
      value={field.value ?? NONE}
      onChange={(_, chosen) => field.onChange(chosen)}
      getOptionLabel={(key) => titles.get(key) ?? key}
      getOptionKey={(key) => key}
      renderInput={(params) => (
        <TextField
          {...params}
          required
          label={t(label)}
          error={Boolean(error)}
          helperText={error?.message}
        />
      )}
    />
  );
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
