import { Alert, Box, Button, Stack, Typography } from '@mui/material';
import {
  EmptyState,
  FileLink,
  FormFields,
  Instant,
  Loaded,
  Panel,
  Prose,
  Row,
  callJson,
  useDraft,
  useIsUploading,
  useMe,
  useReload,
  useSchemaForm,
  useText,
} from 'makhbar/admin';
import { fieldsNamed } from 'makhbar/model';
import type { ReactNode } from 'react';
import { useGetList } from 'react-admin';
import { FormProvider } from 'react-hook-form';
import type { DemandRecord } from '../../../model/generated/entities/demand.ts';
import {
  type DemandMessageRecord,
  demandMessageModel,
} from '../../../model/generated/entities/demand_message.ts';
import { texts } from './texts.ts';

const { resource, plural } = demandMessageModel;
const FIELDS = ['body', 'attachments'].flatMap((name) => fieldsNamed(demandMessageModel, name));

/** What the applicant and the agency wrote to each other, oldest first. */
export function Thread({ record: { id, allowed } }: { record: DemandRecord }): ReactNode {
  const t = useText();
  const query = useGetList<DemandMessageRecord>(resource, {
    filter: { demand_id: id },
    sort: { field: 'id', order: 'DESC' },
    pagination: { page: 1, perPage: 500 },
  });
  return (
    <Panel title={t(plural)}>
      <Stack spacing={2}>
        <Loaded query={query}>
          {(messages) =>
            messages.length === 0 ? (
              <EmptyState title={t(texts.noMessage)} />
            ) : (
              messages.toReversed().map((message) => <Message key={message.id} message={message} />)
            )
          }
        </Loaded>
        <Typography variant="body2" color="textSecondary">
          {t(allowed?.includes('follow') ? texts.readByApplicant : texts.readByAgency)}
        </Typography>
        <NewMessage key={id} demandId={id} />
      </Stack>
    </Panel>
  );
}

function Message({ message }: { message: DemandMessageRecord }): ReactNode {
  const t = useText();
  const { author, from_agency, created_at, body, attachments } = message;
  return (
    <Box
      component="article"
      sx={{
        p: 1.5,
        borderRadius: 1,
        bgcolor: 'background.default',
        borderLeft: 3,
        borderColor: from_agency ? 'primary.main' : 'divider',
      }}
    >
      <Typography variant="body2" color="textSecondary">
        <bdi>{author}</bdi> · {t(from_agency ? texts.agency : texts.applicant)} ·{' '}
        <Instant at={created_at} />
      </Typography>
      <Prose>{body}</Prose>
      <Row>
        {attachments?.map((file) => (
          <FileLink key={file.id} file={file} />
        ))}
      </Row>
    </Box>
  );
}

/** What is typed survives a change of tab and a reload. */
function NewMessage({ demandId }: { demandId: number }): ReactNode {
  const [t, me, reload] = [useText(), useMe(), useReload()];
  const isUploading = useIsUploading();
  const { form, failure, submit } = useSchemaForm(
    { fields: FIELDS, rules: [] },
    {},
    async (values) => {
      await callJson('POST', resource, { ...values, demand_id: demandId });
      draft.discard();
      void reload();
    },
  );
  const draft = useDraft(`message ${me.id} ${demandId}`, form);
  return (
    <FormProvider {...form}>
      <Stack component="form" noValidate spacing={2} onSubmit={submit}>
        <FormFields fields={FIELDS} single />
        {failure && <Alert severity="error">{failure}</Alert>}
        <div>
          <Button
            type="submit"
            variant="contained"
            loading={form.formState.isSubmitting}
            disabled={isUploading}
          >
            {t(texts.send)}
          </Button>
        </div>
      </Stack>
    </FormProvider>
  );
}
