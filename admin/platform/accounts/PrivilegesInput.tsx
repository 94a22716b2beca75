import { Autocomplete, TextField } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { api, unwrap, useText } from 'makhbar/admin';
import { type Field, fold } from 'makhbar/model';
import type { ReactNode } from 'react';
import { useController } from 'react-hook-form';

// A new array at each render would erase what is being typed.
const NONE: string[] = [];

/** Chooses among the privileges that the user holds. */
export function PrivilegesInput({ field: { name, label } }: { field: Field }): ReactNode {
  const t = useText();
  const {
    field,
    fieldState: { error },
  } = useController({ name });
  const { data = [], isPending } = useQuery({
    queryKey: ['my privileges'],
    queryFn: () => unwrap(api.GET('/api/v1/me/privileges')),
  });
  const titles = new Map(
    data.map((privilege) => [privilege.name, `${t(privilege.subject)} · ${t(privilege.label)}`]),
  );
  return (
    <Autocomplete<string, true>
      multiple
      autoHighlight
      loading={isPending}
      options={[...titles.keys()]}
      value={field.value ?? NONE}
      onChange={(_, chosen) => field.onChange(chosen.length > 0 ? chosen : null)}
      getOptionLabel={(key) => titles.get(key) ?? key}
      getOptionKey={(key) => key}
      filterOptions={(keys, { inputValue }) =>
        keys.filter((key) => fold(`${titles.get(key)} ${key}`).includes(fold(inputValue)))
      }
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
