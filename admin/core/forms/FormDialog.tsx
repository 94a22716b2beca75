import {
  Alert,
  Button,
  Dialog,
  DialogActions,
  DialogContent,
  DialogTitle,
  Stack,
} from '@mui/material';
import { useIsMutating } from '@tanstack/react-query';
import type { Field, Rule, Text, Values } from 'makhbar/model';
import type { ComponentProps, ReactNode } from 'react';
import { FormProvider } from 'react-hook-form';
import { useAnnounce, useReload } from '../data/useAction.ts';
import { useText } from '../i18n/useText.ts';
import { UPLOAD_KEY } from '../inputs/FileEditor.tsx';
import { texts } from '../texts.ts';
import {
  Consequences,
  type PlannedAction,
  standsAgainst,
  useConsequences,
} from './Consequences.tsx';
import { FormFields } from './FormFields.tsx';
import { useSchemaForm } from './useSchemaForm.ts';

interface Props {
  title: string;
  /** With none, this is a plain confirmation. */
  fields?: Field[];
  /** Replaces the inputs of some fields. */
  inputs?: ComponentProps<typeof FormFields>['inputs'];
  rules?: Rule[];
  initial?: Values;
  submitLabel?: string;
  danger?: boolean;
  success?: Text;
  /** The deletion or step that this confirms: the dialog says what it will do. */
  planned?: PlannedAction;
  onSubmit(values: Values): Promise<unknown>;
  onClose(): void;
  children?: ReactNode;
}

/** Asks for a few fields, sends them, then closes and reloads. Mount it to open it. */
export function FormDialog({
  title,
  fields = [],
  inputs,
  rules = [],
  initial = {},
  submitLabel,
  danger,
  success,
  planned,
  onSubmit,
  onClose,
  children,
}: Props): ReactNode {
  const t = useText();
  const announce = useAnnounce();
  const reload = useReload();
  const forecast = useConsequences(planned);
  const isUploading = useIsMutating({ mutationKey: UPLOAD_KEY }) > 0;
  const { form, failure, submit } = useSchemaForm({ fields, rules }, initial, async (values) => {
    await onSubmit(values);
    if (success) announce.success(success);
    onClose();
    void reload();
  });
  return (
    <Dialog
      open
      fullWidth
      maxWidth={fields.length > 5 ? 'md' : 'sm'}
      onClose={(_, reason) => (reason === 'escapeKeyDown' || !form.formState.isDirty) && onClose()}
    >
      <FormProvider {...form}>
        <Stack component="form" noValidate onSubmit={submit} sx={{ minHeight: 0 }}>
          <DialogTitle>{title}</DialogTitle>
          <DialogContent>
            <Stack spacing={2} sx={{ pt: 1 }}>
              {children}
              {planned && <Consequences planned={planned} forecast={forecast} />}
              {fields.length > 0 && (
                <FormFields fields={fields} inputs={inputs} single={fields.length <= 5} />
              )}
              {failure && (
                <Alert severity="error" sx={{ whiteSpace: 'pre-line' }}>
                  {failure}
                </Alert>
              )}
            </Stack>
          </DialogContent>
          <DialogActions>
            <Button onClick={onClose}>{t(texts.cancel)}</Button>
            <Button
              type="submit"
              variant="contained"
              color={danger ? 'error' : 'primary'}
              disabled={standsAgainst(forecast)}
              loading={form.formState.isSubmitting || isUploading}
            >
              {submitLabel ?? t(texts.confirm)}
            </Button>
          </DialogActions>
        </Stack>
      </FormProvider>
    </Dialog>
  );
}
