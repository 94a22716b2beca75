import { Alert, Button, Chip, Stack, TextField } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import {
  FieldInput,
  Row,
  api,
  unwrap,
  useDebounced,
  useDraft,
  useIsUploading,
  useMe,
  useReload,
  useSchemaForm,
  useText,
} from 'makhbar/admin';
import { type EntityModel, type Field, type Values, isEmpty } from 'makhbar/model';
import type { ReactNode } from 'react';
import { FormProvider, useController, useFormContext, useWatch } from 'react-hook-form';
import { recordNoteModel } from '../../../model/generated/entities/record_note.ts';
import { texts } from './texts.ts';

interface Props {
  model: EntityModel;
  id: number;
}

export const NOTE_FIELDS = recordNoteModel.fields.filter(({ name }) =>
  ['body', 'attachments'].includes(name),
);

/** A mention that is being typed, at the end of the text. */
const OPEN_MENTION = /(^|\s)@([\p{L}\p{N}_.-]{0,40})$/u;

/** What is typed survives going to the next record and back. */
export function NoteForm({ model, id }: Props): ReactNode {
  const [t, me, reload] = [useText(), useMe(), useReload()];
  const isUploading = useIsUploading();
  const { form, failure, submit } = useSchemaForm({ fields: NOTE_FIELDS, rules: [] }, {}, send);
  const draft = useDraft(`note ${me.id} ${model.resource} ${id}`, form);
  const isStarted = useWatch({ control: form.control, name: ['body', 'attachments'] }).some(
    (value) => !isEmpty(value),
  );
  async function send(values: Values): Promise<void> {
    const body = { ...values, body: String(values.body), entity: model.name, record_id: id };
    await unwrap(api.POST('/api/v1/record-notes', { body }));
    draft.discard();
    void reload();
  }
  return (
    <FormProvider {...form}>
      <Stack
        component="form"
        noValidate
        spacing={1.5}
        onSubmit={submit}
        onKeyDown={(event) =>
          event.key === 'Enter' &&
          (event.ctrlKey || event.metaKey) &&
          !form.formState.isSubmitting &&
          !isUploading &&
          submit(event)
        }
      >
        <NoteInput {...{ model, id }} />
        {isStarted && (
          <>
            <FieldInput field={NOTE_FIELDS[1] as Field} />
            {failure && <Alert severity="error">{failure}</Alert>}
            <Button
              type="submit"
              variant="contained"
              loading={form.formState.isSubmitting || isUploading}
            >
              {t(texts.add)}
            </Button>
          </>
        )}
      </Stack>
    </FormProvider>
  );
}

function NoteInput({ model: { resource }, id }: Props): ReactNode {
  const t = useText();
  const {
    field: { value, onChange, ref },
    fieldState: { error },
  } = useController({ name: 'body' });
  const { setFocus } = useFormContext();
  const text = String(value ?? '');
  const typed = OPEN_MENTION.exec(text)?.[2];
  const query = { resource, id, q: useDebounced(typed) };
  const { data: readers = [] } = useQuery({
    queryKey: ['record-notes', 'readers', query],
    queryFn: () => unwrap(api.GET('/api/v1/record-notes/readers', { params: { query } })),
    enabled: query.q !== undefined,
  });
  function mention(username: string): void {
    onChange(text.replace(OPEN_MENTION, (_, before: string) => `${before}@${username} `));
    setFocus('body');
  }
  return (
    <>
      <TextField
        multiline
        label={t(texts.write)}
        value={text}
        onChange={onChange}
        inputRef={ref}
        error={Boolean(error)}
        helperText={error?.message ?? t(text ? texts.mentionHelp : texts.audience)}
        slotProps={{ htmlInput: { dir: text ? 'auto' : undefined } }}
      />
      {typed !== undefined && readers.length > 0 && (
        <Row>
          {readers.map(({ username, name }) => (
            <Chip key={username} label={<bdi>{name}</bdi>} onClick={() => mention(username)} />
          ))}
        </Row>
      )}
    </>
  );
}
