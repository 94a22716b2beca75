import { Alert, Button, Paper, Stack } from '@mui/material';
import type { AnyRecord, Field, Values } from 'makhbar/model';
import { type ReactNode, useState } from 'react';
import { FormProvider } from 'react-hook-form';
import { useResource } from '../blueprint.ts';
import { useAnnounce, useReload } from '../data/useAction.ts';
import { isClosedReference } from '../fields/rights.ts';
import { useText } from '../i18n/useText.ts';
import { useIsUploading } from '../inputs/FileEditor.tsx';
import { Row } from '../parts/Page.tsx';
import { useCan, useMe } from '../session/session.ts';
import { texts as common } from '../texts.ts';
import { Conflict, type ConflictProps } from './Conflict.tsx';
import { FormSections } from './FormSections.tsx';
import { saveDraft } from './saveDraft.ts';
import { texts } from './texts.ts';
import { useDraft } from './useDraft.ts';
import { normalised, useSchemaForm } from './useSchemaForm.ts';

interface Props {
  resource: string;
  /** The record to edit; a new one is created when absent. */
  record?: AnyRecord;
  preset?: Values;
  /** Further fields to mark with a star. */
  starred?: string[];
  onSaved(record: AnyRecord): void;
  onCancel(): void;
}

/** A record's whole form. An edit sends only what changed, with the version that it started from. */
export function RecordForm({
  resource,
  record: current,
  preset = {},
  starred = [],
  onSaved,
  onCancel,
}: Props): ReactNode {
  const { model, screen } = useResource(resource);
  const [t, can, me, announce, reload] = [useText(), useCan(), useMe(), useAnnounce(), useReload()];
  const [record] = useState(current);
  const [conflict, setConflict] = useState<ConflictProps>();
  const isUploading = useIsUploading();

  const holds = (right?: string): boolean =>
    !right ||
    (record && right !== 'create'
      ? Boolean(record.allowed?.includes(right))
      : can(`${resource}.${right}`));
  const offered = model.fields
    .filter((field) => !field.readOnly && holds(field.readRight))
    .map((field) => (starred.includes(field.name) ? { ...field, needed: true } : field));
  const editable = offered.filter(
    (field) =>
      holds(field.writeRight) &&
      !(record && field.immutable) &&
      (!field.hidden || field.name in preset),
  );
  // A field that must be filled stays, so that its refusal has somewhere to stand.
  const isUsable = (field: Field): boolean =>
    field.kind !== 'json' &&
    Boolean(field.required || field.needed || !isClosedReference(field, can));
  const shown = offered.filter(
    (field) =>
      !field.hidden &&
      (record ?? editable.includes(field)) &&
      (screen.inputs?.[field.name] ?? isUsable(field)),
  );
  const frozen = shown.filter((field) => !editable.includes(field)).map(({ name }) => name);

  async function save(values: Values): Promise<void> {
    const outcome = await saveDraft(model, draft, values);
    if ('conflict' in outcome) {
      form.reset(outcome.merged, { keepDefaultValues: true });
      // The version may have moved for something that this form does not show.
      if (outcome.conflict.fields.length === 0) return save(normalised(editable, outcome.merged));
      return setConflict(outcome.conflict);
    }
    announce.success(
      outcome.isUnchanged ? common.unchanged : record ? common.edited : common.added,
    );
    draft.forget();
    void reload();
    onSaved(outcome.saved);
  }

  const { form, failure, submit } = useSchemaForm(
    { ...model, fields: editable },
    record ?? preset,
    save,
    record,
  );
  const draft = useDraft(
    `draft ${me.id} ${resource} ${record?.id ?? JSON.stringify(preset)}`,
    form,
    record,
  );
  const discard = (): void => {
    draft.discard();
    setConflict(undefined);
  };

  return (
    <FormProvider {...form}>
      <Stack component="form" noValidate spacing={2} onSubmit={submit} sx={{ maxWidth: 1040 }}>
        {draft.wasRestored && (
          <Alert
            severity="info"
            action={
              <Button color="inherit" onClick={discard}>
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
        <FormSections
          sections={model.sections}
          fields={shown}
          inputs={screen.inputs}
          frozen={frozen}
        />
        <Paper
          variant="outlined"
          sx={{ position: 'sticky', bottom: 8, zIndex: 2, p: 1.5, display: 'grid', gap: 1.5 }}
        >
          {conflict && <Conflict {...conflict} />}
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
