import { Autocomplete, TextField } from '@mui/material';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { HitText, api, commonTexts, unwrap, useDebounced, useText } from 'makhbar/admin';
import type { Field, Label } from 'makhbar/model';
import { type ReactNode, useState } from 'react';
import { useController } from 'react-hook-form';
import { texts } from './texts.ts';

type Recipient = { id: number; name: Label; reachable: boolean; context: Label[]; near: boolean };

/** Researchers by name. Those whom mail cannot reach are shown, and cannot be chosen. */
export function RecipientsInput({
  field: { name, label, readOnly, maxItems },
}: {
  field: Field;
}): ReactNode {
  const t = useText();
  const {
    field,
    fieldState: { error },
  } = useController({ name });
  const ids: number[] = field.value ?? [];
  const [typed, setTyped] = useState('');
  const q = useDebounced(typed);
  const found = useRecipients({ q }, !readOnly);
  const known = [...useRecipients({ id: ids.slice(0, maxItems) }, ids.length > 0), ...found];
  function nameOf(id: number): string {
    const person = known.find((one) => one.id === id);
    return person
      ? t(person.reachable ? person.name : texts.noAddress, { name: person.name })
      : t(commonTexts.loading);
  }
  return (
    <Autocomplete<number, true>
      multiple
      autoHighlight
      readOnly={readOnly}
      forcePopupIcon={!readOnly}
      value={ids}
      options={q === typed ? found.map(({ id }) => id) : []}
      loading={q !== typed}
      inputValue={typed}
      onInputChange={(_, text, reason) =>
        reason !== 'reset' && setTyped(reason === 'input' ? text : '')
      }
      onChange={(_, chosen) => field.onChange(chosen)}
      filterOptions={(options) => options}
      getOptionLabel={nameOf}
      renderOption={(props, id, { index }) => (
        <li {...props} key={id}>
          {found[index] && <HitText hit={found[index]}>{nameOf(id)}</HitText>}
        </li>
      )}
      getOptionKey={(id) => id}
      getOptionDisabled={(id) => !found.find((one) => one.id === id)?.reachable}
      noOptionsText={t(commonTexts.noResult)}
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

function useRecipients(query: { q?: string; id?: number[] }, enabled: boolean): Recipient[] {
  const { data = [] } = useQuery({
    queryKey: ['recipients', query],
    queryFn: () => unwrap(api.GET('/api/v1/mails/recipients', { params: { query } })),
    placeholderData: keepPreviousData,
    enabled,
  });
  return data;
}
