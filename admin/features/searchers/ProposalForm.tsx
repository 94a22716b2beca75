import { Alert, Button, Paper, Stack } from '@mui/material';
import {
  FormFields,
  Panel,
  Row,
  api,
  commonTexts,
  differences,
  unwrap,
  useAnnounce,
  useDraft,
  useReload,
  useSchemaForm,
  useText,
} from 'makhbar/admin';
import { type Values, fieldsNamed } from 'makhbar/model';
import { type ReactNode, useState } from 'react';
import { FormProvider } from 'react-hook-form';
import { type SearcherRecord, searcherModel } from '../../../model/generated/entities/searcher.ts';
import { texts } from './texts.ts';

interface Props {
  record: SearcherRecord;
  /** The waiting proposal, from which the form starts. */
  proposed?: Values;
  onClose(): void;
}

const fields = searcherModel.fields.filter(
  ({ readOnly, writeRight, hidden }) => !readOnly && !writeRight && !hidden,
);

/** A researcher's change to their own record. What is typed is kept until it is sent or cancelled. */
export function ProposalForm({ record, proposed, onClose }: Props): ReactNode {
  const [t, announce, reload] = [useText(), useAnnounce(), useReload()];
  const [opened] = useState<Values>({ ...record });
  const { form, failure, submit } = useSchemaForm(
    { ...searcherModel, fields },
    { ...record, ...proposed },
    async (values) => {
      // A field that was left alone must not undo what someone has saved in it since.
      const body = differences(values, opened);
      await unwrap(
        api.PUT('/api/v1/searchers/{id}/change', { params: { path: { id: record.id } }, body }),
      );
      announce.success(texts.sent);
      close();
      void reload();
    },
    opened,
  );
  const draft = useDraft(`proposal ${record.id}`, form);
  function close(): void {
    draft.forget();
    onClose();
  }
  return (
    <FormProvider {...form}>
      <Stack component="form" noValidate spacing={2} onSubmit={submit} sx={{ maxWidth: 1040 }}>
        {searcherModel.sections.map((section, index) => (
          <Panel key={index} title={section.label && t(section.label)}>
            <FormFields
              fields={fields.filter((field) =>
                section.fields.some((name) => fieldsNamed(searcherModel, name).includes(field)),
              )}
            />
          </Panel>
        ))}
        <Paper
          variant="outlined"
          sx={{ position: 'sticky', bottom: 8, zIndex: 2, p: 1.5, display: 'grid', gap: 1.5 }}
        >
          {failure && <Alert severity="error">{failure}</Alert>}
          <Row>
            <Button type="submit" variant="contained" loading={form.formState.isSubmitting}>
              {t(texts.send)}
            </Button>
            <Button onClick={close}>{t(commonTexts.cancel)}</Button>
          </Row>
        </Paper>
      </Stack>
    </FormProvider>
  );
}
