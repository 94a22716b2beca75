import { Autocomplete, TextField } from '@mui/material';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { api, unwrap } from '../data/api.ts';
import { useRecords } from '../fields/RecordLink.tsx';
import { useText } from '../i18n/useText.ts';
import { HitText } from '../parts/HitText.tsx';
import { useDebounced } from '../parts/useDebounced.ts';
import { useCan } from '../session/session.ts';
import { texts } from '../texts.ts';
import type { EditorProps } from './editor.ts';

const SEARCH_LENGTH = 200;

/** Chooses one record, or several, by name. The server does the searching. */
export function ReferenceEditor({
  field,
  value,
  onChange,
  disabled,
  required,
  ...rest
}: EditorProps): ReactNode {
  const t = useText();
  const { resource = '', filter } = field.reference ?? {};
  const multiple = field.kind === 'references';
  const ids = [value ?? []].flat().map(Number);
  const [isOpen, setOpen] = useState(false);
  const [typed, setTyped] = useState('');
  const settled = useDebounced(typed);
  const q = settled.slice(0, SEARCH_LENGTH);
  const readable = useCan()(`${resource}.read`);
  const chosen = useRecords(resource, ids);
  const query = { resource, q, filter: filter && JSON.stringify(filter) };
  const { data: found = [], isFetching } = useQuery({
    queryKey: [resource, 'choices', query],
    queryFn: ({ signal }) =>
      unwrap(api.GET('/api/v1/search/choices', { params: { query }, signal })),
    enabled: isOpen && readable,
    placeholderData: keepPreviousData,
  });
  const nameOf = (id: number): string => {
    const record = [...chosen.records, ...found].find((candidate) => candidate.id === id);
    return record ? t(record.display) : t(chosen.isLoading ? texts.loading : texts.restricted);
  };
  const isSearching = isFetching || settled !== typed;
  return (
    <Autocomplete<number, boolean>
      multiple={multiple}
      options={settled === typed ? found.map(({ id }) => id) : []}
      value={multiple ? ids : (ids[0] ?? null)}
      inputValue={typed || (multiple || ids[0] === undefined ? '' : nameOf(ids[0]))}
      onChange={(_, next) => onChange(next)}
      onInputChange={(_, text, reason) =>
        reason !== 'reset' && setTyped(reason === 'input' ? text : '')
      }
      onOpen={() => setOpen(true)}
      onClose={() => setOpen(false)}
      filterOptions={(options) => options}
      getOptionLabel={nameOf}
      getOptionKey={(id) => id}
      renderOption={(props, id, { index }) => (
        <li {...props} key={id}>
          {found[index] && <HitText hit={found[index]}>{nameOf(id)}</HitText>}
        </li>
      )}
      loading={isOpen && isSearching}
      noOptionsText={t(texts.noResult)}
      disabled={disabled}
      autoHighlight
      renderInput={(params) => <TextField {...params} {...rest} required={required} />}
    />
  );
}
