import {
  Alert,
  Button,
  DialogActions,
  DialogContent,
  DialogTitle,
  Stack,
  Typography,
} from '@mui/material';
import type { Field, Rule, Text, Values } from 'makhbar/model';
import {
  type ComponentProps,
  type FormEvent,
  type ReactNode,
  useEffect,
  useRef,
  useState,
} from 'react';
import { flushSync } from 'react-dom';
import { FormProvider, useFormContext } from 'react-hook-form';
import { detailsOf } from '../data/http.ts';
import { useAnnounce, useReload } from '../data/useAction.ts';
import { forgetWriteKeys } from '../data/writeKeys.ts';
import { useText } from '../i18n/useText.ts';
import { useIsUploading } from '../inputs/FileEditor.tsx';
import { Key } from '../parts/shortcuts.tsx';
import { texts } from '../texts.ts';
import {
  Consequences,
  type PlannedAction,
  blocksConfirmation,
  useConsequences,
} from './Consequences.tsx';
import { FormFields } from './FormFields.tsx';
import { InputDialog } from './InputDialog.tsx';
import { texts as own } from './texts.ts';
import { differences } from './useDraft.ts';
import { useSchemaForm } from './useSchemaForm.ts';
import { type ShownRecord, useShown } from './useShown.ts';

interface Props {
  title: string;
  /** With none, this is a plain confirmation. */
  fields?: Field[];
  /** Further fields, each of which appears once a refusal names it. */
  reserve?: Field[];
  /** Replaces the inputs of some fields. */
  inputs?: ComponentProps<typeof FormFields>['inputs'];
  rules?: Rule[];
  initial?: Values;
  /** Sends only what differs from `initial`, so as not to undo someone else's edit. */
  changesOnly?: boolean;
  submitLabel?: string;
  danger?: boolean;
  success?: Text;
  /** The deletion or step that this confirms: the dialog says what it will do. */
  planned?: PlannedAction;
  /** What the user is asked to confirm. It is left out when `planned` cannot go ahead. */
  question?: string;
  /** The records that this acts on, when there is no `planned`. */
  records?: ShownRecord[];
  /**
   * `shown` holds the records as they were when the dialog opened. When there is one, `values`
   * has its `version`, so that the server refuses to act on a newer one.
   */
  onSubmit(values: Values, shown: ShownRecord[]): Promise<unknown>;
  onClose(): void;
  /** Given what was typed, after the dialog has closed to show a newer version of its record. */
  onOutdated?(typed: Values): void;
  /** A second way to confirm, which goes on somewhere. Ctrl+Enter takes it. */
  onward?: { label: string; go(): void };
  /** One column of inputs. By default, it is when there are five at most. */
  narrow?: boolean;
  /** @deprecated The first field always takes the focus. */
  autoFocus?: boolean;
  children?: ReactNode;
}

/** Asks for a few fields, sends them, then closes and reloads. Mount it to open it. */
export function FormDialog({
  title,
  fields: usual = [],
  reserve = [],
  inputs,
  rules = [],
  initial = {},
  changesOnly,
  submitLabel,
  danger,
  success,
  planned,
  question,
  records = planned?.records,
  onSubmit,
  onClose,
  onOutdated,
  onward,
  narrow = usual.length <= 5,
  children,
}: Props): ReactNode {
  const t = useText();
  const announce = useAnnounce();
  const reload = useReload();
  const forecast = useConsequences(planned);
  const isBlocked = !forecast.isLoading && blocksConfirmation(forecast);
  const isUploading = useIsUploading();
  const [opened] = useState(initial);
  const shown = useShown(records);
  const [refusal, setRefusal] = useState<{ code?: string }>();
  const isOutdated = refusal?.code === 'stale_version' && shown.length > 0;
  const [named, setNamed] = useState<string[]>([]);
  const fields = [...usual, ...reserve.filter(({ name }) => named.includes(name))];
  const stored = changesOnly ? opened : undefined;
  const { form, failure, submit } = useSchemaForm({ fields, rules }, initial, send, stored);
  const goesOn = useRef(false);
  const { isDirty, isSubmitting } = form.formState;
  const isBusy = isSubmitting || isUploading;
  function confirm(isOnward: boolean, event?: FormEvent): void {
    event?.preventDefault();
    event?.stopPropagation();
    if (isBusy || isOutdated || blocksConfirmation(forecast)) return;
    goesOn.current = isOnward;
    void submit(event);
  }
  async function send(typed: Values): Promise<void> {
    const values = changesOnly ? differences(typed, opened) : typed;
    const version = shown.length === 1 ? shown[0]?.version : undefined;
    try {
      await onSubmit(version === undefined ? values : { ...values, version }, shown);
    } catch (error) {
      setRefusal(detailsOf(error));
      setNamed([...named, ...Object.keys(detailsOf(error).errors)]);
      throw error;
    }
    if (success) announce.success(success);
    close();
    if (goesOn.current) onward?.go();
    void reload();
  }
  /** Unmounts at once, or a reload would fetch the dialog's previews for a record that is gone. */
  function close(): void {
    flushSync(onClose);
  }
  function giveUp(): void {
    const typed = form.getValues();
    close();
    if (!refusal) return;
    if (isOutdated) onOutdated?.(typed);
    // The write may have been done and its reply lost: the page must show it before another.
    forgetWriteKeys();
    void reload();
  }
  return (
    <InputDialog
      maxWidth={narrow ? 'sm' : 'md'}
      hasInput={isDirty}
      onClose={giveUp}
      onKeyDown={(event) =>
        event.key === 'Enter' &&
        (event.ctrlKey || event.metaKey) &&
        !event.repeat &&
        confirm(true, event)
      }
    >
      <FormProvider {...form}>
        <Stack
          component="form"
          noValidate
          onSubmit={(event) => confirm(false, event)}
          sx={{ minHeight: 0 }}
        >
          <DialogTitle>{title}</DialogTitle>
          <DialogContent>
            <Stack spacing={2} sx={{ pt: 1 }}>
              {children}
              {question && !blocksConfirmation(forecast) && <Typography>{question}</Typography>}
              {planned && <Consequences planned={planned} forecast={forecast} />}
              {fields.length > 0 && !isBlocked && (
                <FormFields fields={fields} inputs={inputs} single={narrow} />
              )}
              <Focus name={usual[0]?.name} />
              {failure && (
                <Alert severity="error" sx={{ whiteSpace: 'pre-line' }}>
                  {failure}
                </Alert>
              )}
            </Stack>
          </DialogContent>
          <DialogActions disableSpacing sx={{ flexWrap: 'wrap', gap: 1 }}>
            {isOutdated ? (
              <Button autoFocus variant="contained" onClick={giveUp}>
                {t(own.seeNewer)}
              </Button>
            ) : (
              <>
                <Button onClick={giveUp}>{t(texts.cancel)}</Button>
                <Button
                  type="submit"
                  variant="contained"
                  color={danger ? 'error' : 'primary'}
                  disabled={blocksConfirmation(forecast)}
                  loading={isBusy}
                >
                  {submitLabel ?? t(texts.confirm)}
                </Button>
                {onward && (
                  <Button
                    variant="outlined"
                    color={danger ? 'error' : 'primary'}
                    disabled={isBusy || blocksConfirmation(forecast)}
                    aria-keyshortcuts="Control+Enter"
                    onClick={() => confirm(true)}
                  >
                    {onward.label}
                    <Key>Ctrl ↵</Key>
                  </Button>
                )}
              </>
            )}
          </DialogActions>
        </Stack>
      </FormProvider>
    </InputDialog>
  );
}

function Focus({ name }: { name?: string }): null {
  const { setFocus } = useFormContext();
  useEffect(() => void (name && setFocus(name)), [name, setFocus]);
  return null;
}
