import { Box, Button, Card, Divider, Stack, Typography } from '@mui/material';
import {
  Counted,
  DialogButton,
  ErrorState,
  FileLink,
  Instant,
  Prose,
  Row,
  api,
  commonTexts,
  unwrap,
  useMe,
  useText,
  useUndo,
} from 'makhbar/admin';
import type { AnyRecord, EntityModel } from 'makhbar/model';
import { type ReactNode, useState } from 'react';
import { useGetList } from 'react-admin';
import {
  type RecordNoteRecord,
  recordNoteModel,
} from '../../../model/generated/entities/record_note.ts';
import { NOTE_FIELDS, NoteForm } from './NoteForm.tsx';
import { texts } from './texts.ts';

const NOTES = 10;
const SMALL = { variant: 'text', size: 'small' } as const;

/** The notes that colleagues leave on a record, newest first. */
export default function NotesPanel({
  model,
  record,
}: {
  model: EntityModel;
  record: AnyRecord;
}): ReactNode {
  const t = useText();
  const [perPage, setPerPage] = useState(NOTES);
  const query = useGetList<RecordNoteRecord>(
    recordNoteModel.resource,
    {
      filter: { entity: model.name, record_id: record.id },
      sort: recordNoteModel.sort,
      pagination: { page: 1, perPage },
    },
    { placeholderData: (earlier) => earlier },
  );
  return (
    <Card component="section" aria-label={t(recordNoteModel.plural)} sx={{ p: 2 }}>
      <Stack spacing={1.5} divider={<Divider />}>
        <Stack spacing={1.5}>
          <Typography variant="h3" component="h2" sx={{ display: 'flex' }}>
            <Counted count={query.total || undefined}>{t(recordNoteModel.plural)}</Counted>
          </Typography>
          <NoteForm model={model} id={record.id} />
        </Stack>
        {query.data?.map((note) => (
          <Note key={note.id} note={note} />
        ))}
        {query.error && <ErrorState error={query.error} onRetry={query.refetch} />}
        {(query.total ?? 0) > perPage && (
          <Button onClick={() => setPerPage(perPage + NOTES)}>{t(texts.older)}</Button>
        )}
      </Stack>
    </Card>
  );
}

function Note({ note }: { note: RecordNoteRecord }): ReactNode {
  const [t, me, undo] = [useText(), useMe(), useUndo(recordNoteModel)];
  const { id, author, author_id, created_at, version, body, attachments, told } = note;
  const path = { id };
  return (
    <Stack component="article" spacing={0.5} sx={{ overflowWrap: 'anywhere' }}>
      <Typography variant="body2" color="textSecondary">
        <Box component="bdi" sx={{ fontWeight: 600, color: 'text.primary' }}>
          {author}
        </Box>{' '}
        · <Instant at={created_at} />
        {version > 1 && ` · ${t(texts.edited)}`}
      </Typography>
      <Prose>{body}</Prose>
      {attachments?.map((file) => (
        <FileLink key={file.id} file={file} />
      ))}
      {told && (
        <Typography variant="body2" color="textSecondary">
          {t(texts.told, { names: told })}
        </Typography>
      )}
      {author_id === me.id && (
        <Row>
          <DialogButton
            label={t(texts.edit)}
            button={SMALL}
            fields={NOTE_FIELDS}
            initial={{ body, attachments }}
            records={[note]}
            submitLabel={t(commonTexts.save)}
            onSubmit={(values) =>
              unwrap(api.PUT('/api/v1/record-notes/{id}', { params: { path }, body: values }))
            }
          />
          <DialogButton
            danger
            label={t(commonTexts.remove)}
            button={SMALL}
            question={t(texts.confirmRemove)}
            onSubmit={() =>
              unwrap(api.DELETE('/api/v1/record-notes/{id}', { params: { path } })).then(() =>
                undo([{ id }]),
              )
            }
          />
        </Row>
      )}
    </Stack>
  );
}
