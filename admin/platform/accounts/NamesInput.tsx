import { Autocomplete, TextField } from '@mui/material';
import { useText } from 'makhbar/admin';
import { type Field, fold } from 'makhbar/model';
import type { ReactNode } from 'react';
import { useController } from 'react-hook-form';

interface Props {
  field: Field;
  /** What each name is shown as. */
  titles: Map<string, string>;
  loading?: boolean;
}

// A new array at each render would erase what is being typed.
const NONE: string[] = [];

/** A required list of technical names, such as privileges or resources, chosen by their titles. */
export function NamesInput({ field: { name, label }, titles, loading }: Props): ReactNode {
  const t = useText();
  const {
    field,
    fieldState: { error },
  } = useController({ name });
  return (
    <Autocomplete<string, true>
      multiple
      autoHighlight
      loading={loading}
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
