import { Autocomplete, TextField } from '@mui/material';
import { keepPreviousData } from '@tanstack/react-query';
import type { AnyRecord } from 'makhbar/model';
import { type ReactNode, useState } from 'react';
import { useGetList } from 'react-admin';
import { useRecords } from '../fields/RecordLink.tsx';
import { useText } from '../i18n/useText.ts';
import { useDebounced } from '../parts/useDebounced.ts';
import { useCan } from '../session/session.ts';
import { texts } from '../texts.ts';
import type { EditorProps } from './editor.ts';

const SUGGESTIONS = 25;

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
  const q = useDebounced(typed);
  const readable = useCan()(`${resource}.read`);
  const chosen = useRecords(resource, ids);
  const { data: found = [], isFetching } = useGetList<AnyRecord>(
    resource,
    {
      filter: { ...filter, q },
      sort: { field: 'display', order: 'ASC' },
      pagination: { page: 1, perPage: SUGGESTIONS },
    },
    { enabled: isOpen && readable, placeholderData: keepPreviousData },
  );
  const nameOf = (id: number): string => {
    const record = [...chosen.records, ...found].find((candidate) => candidate.id === id);
    return record ? t(record.display) : t(chosen.isLoading ? texts.loading : texts.restricted);
  };
  const isSearching = isFetching || q !== typed;
  return (
    <Autocomplete<number, boolean>
      multiple={multiple}
      options={q === typed ? found.map(({ id }) => id) : []}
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
      loading={isOpen && isSearching}
      noOptionsText={t(texts.noResult)}
      disabled={disabled}
      autoHighlight
      renderInput={(params) => (
        <TextField {...params} {...rest} required={required && ids.length === 0} />
      )}
    />
  );
}
