import { Alert, Button, Paper, Stack } from '@mui/material';
import { useIsMutating } from '@tanstack/react-query';
import { type AnyRecord, type Section, type Values, fieldsNamed } from 'makhbar/model';
import { type ReactNode, useState } from 'react';
import { useDataProvider } from 'react-admin';
import { FormProvider } from 'react-hook-form';
import { useResource } from '../blueprint.ts';
import { detailsOf } from '../data/http.ts';
import { useAnnounce, useReload } from '../data/useAction.ts';
import { useText } from '../i18n/useText.ts';
import { UPLOAD_KEY } from '../inputs/FileEditor.tsx';
import { Panel, Row } from '../parts/Page.tsx';
import { useCan, useMe } from '../session/session.ts';
import { texts as common } from '../texts.ts';
import { Conflict } from './Conflict.tsx';
import { FormFields, useApplicable } from './FormFields.tsx';
import { texts } from './texts.ts';
import { differences, useDraft } from './useDraft.ts';
import { useSchemaForm } from './useSchemaForm.ts';

interface Props {
  resource: string;
  /** The record to edit; a new one is created when absent. */
  record?: AnyRecord;
  preset?: Values;
  onSaved(record: AnyRecord): void;
  onCancel(): void;
}

/** A record's whole form. An edit sends only what changed, with the version that it started from. */
export function RecordForm({
  resource,
  record: current,
  preset = {},
  onSaved,
  onCancel,
}: Props): ReactNode {
  const { model, screen } = useResource(resource);
  const [t, can, me, announce, reload, dataProvider] = [
    useText(),
    useCan(),
    useMe(),
    useAnnounce(),
    useReload(),
    useDataProvider(),
  ];
  const [record] = useState(current);
  const [newer, setNewer] = useState<AnyRecord>();
  const isUploading = useIsMutating({ mutationKey: UPLOAD_KEY }) > 0;

  const holds = (right?: string): boolean =>
    !right ||
    (record && right !== 'create'
      ? Boolean(record.allowed?.includes(right))
      : can(`${resource}.${right}`));
  const offered = model.fields.filter((field) => !field.readOnly && holds(field.readRight));
  const editable = offered.filter(
    (field) =>
      holds(field.writeRight) &&
      !(record && field.immutable) &&
      (!field.hidden || field.name in preset),
  );
  const shown = offered.filter(
    (field) =>
      !field.hidden &&
      (record ?? editable.includes(field)) &&
      (field.kind !== 'json' || screen.inputs?.[field.name]),
  );
  const frozen = shown.filter((field) => !editable.includes(field)).map(({ name }) => name);

  async function save(values: Values): Promise<AnyRecord> {
    if (!record) return (await dataProvider.create<AnyRecord>(resource, { data: values })).data;
    const changes = differences(values, record);
    if (Object.keys(changes).length === 0) return record;
    try {
      return (
        await dataProvider.update<AnyRecord>(resource, {
          id: record.id,
          data: { ...changes, version: (newer ?? record).version },
          previousData: record,
        })
      ).data;
    } catch (error) {
      if (detailsOf(error).code === 'stale_version')
        setNewer((await dataProvider.getOne<AnyRecord>(resource, { id: record.id })).data);
      throw error;
    }
  }

  const { form, failure, submit } = useSchemaForm(
    { ...model, fields: editable },
    record ?? preset,
    async (values) => {
      const saved = await save(values);
      announce.success(saved === record ? common.unchanged : record ? common.edited : common.added);
      draft.forget();
      void reload();
      onSaved(saved);
    },
  );
  const draft = useDraft(
    `draft ${me.id} ${resource} ${record?.id ?? JSON.stringify(preset)}`,
    form,
  );

  return (
    <FormProvider {...form}>
      <Stack component="form" noValidate spacing={2} onSubmit={submit} sx={{ maxWidth: 1040 }}>
        {draft.wasRestored && (
          <Alert
            severity="info"
            action={
              <Button color="inherit" onClick={draft.discard}>
                {t(texts.discard)}
              </Button>
            }
          >
            {t(texts.draftRestored)}
          </Alert>
        )}
        {screen.formBanners?.map((Banner, index) => (
          <Banner key={index} record={record} />
        ))}
        {model.sections.map((section, index) => (
          <FormSection
            key={index}
            section={section}
            fields={section.fields
              .flatMap((name) => fieldsNamed({ fields: shown }, name))
              .filter((field) => shown.includes(field))}
            inputs={screen.inputs}
            frozen={frozen}
          />
        ))}
        <Paper
          variant="outlined"
          sx={{ position: 'sticky', bottom: 8, zIndex: 2, p: 1.5, display: 'grid', gap: 1.5 }}
        >
          {newer && record ? <Conflict model={model} newer={newer} record={record} /> : null}
          {failure && (
            <Alert severity="error" sx={{ whiteSpace: 'pre-line' }}>
              {failure}
            </Alert>
          )}
          <Row>
            <Button
              type="submit"
              variant="contained"
              loading={form.formState.isSubmitting || isUploading}
            >
              {t(common.save)}
            </Button>
            <Button
              onClick={() => {
                draft.forget();
                onCancel();
              }}
            >
              {t(common.cancel)}
            </Button>
          </Row>
        </Paper>
      </Stack>
    </FormProvider>
  );
}

function FormSection({
  section,
  ...props
}: { section: Section } & Parameters<typeof FormFields>[0]): ReactNode {
  const t = useText();
  return (
    useApplicable(props.fields).length > 0 && (
      <Panel title={section.label && t(section.label)}>
        <FormFields {...props} />
      </Panel>
    )
  );
}
