import {
  Alert,
  Button,
  type ButtonProps,
  Dialog,
  DialogActions,
  DialogContent,
  DialogTitle,
  Stack,
  TextField,
} from '@mui/material';
import { useMutation } from '@tanstack/react-query';
import { NAME_PATTERN, slugOf } from 'makhbar/model';
import { type FormEvent, type ReactNode, useState } from 'react';
import { useText } from '../../core/i18n/useText.ts';
import { texts as common } from '../../core/texts.ts';
import { english } from '../english.tsx';
import { valuesOf } from '../json.ts';
import { LabelInput } from '../meta/inputs.tsx';
import { texts } from '../texts.ts';

interface Props {
  title: string;
  /** The button's own words, when they are shorter than the title. */
  words?: string;
  button?: ButtonProps;
  /** It asks for a label, and makes the name from it. */
  labelled?: boolean;
  nameless?: boolean;
  /** The name to start from. */
  current?: string;
  /** Ends the name that is made from the label. */
  suffix?: string;
  taken: string[];
  /** Further inputs, and whether they still lack something. */
  children?: ReactNode;
  incomplete?: boolean;
  onDone(given: { name: string; label: unknown }): unknown;
}

/** A button that asks for the name of something. */
export function NameButton({ button, words, ...props }: Props): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button aria-label={props.title} {...button} onClick={() => setOpen(true)}>
        {words ?? props.title}
      </Button>
      {isOpen && <NameDialog {...props} onClose={() => setOpen(false)} />}
    </>
  );
}

function NameDialog({
  title,
  labelled,
  nameless,
  current,
  suffix = '',
  taken,
  children,
  incomplete,
  onDone,
  onClose,
}: Props & { onClose(): void }): ReactNode {
  const t = useText();
  const [label, setLabel] = useState<unknown>();
  const [typed, setTyped] = useState(current);
  const [wasSent, setSent] = useState(false);
  const wordings = typeof label === 'string' ? [label] : Object.values(valuesOf(label)).map(String);
  const slug = wordings.map((words) => slugOf(words, '')).find(Boolean);
  const name = typed?.trim() ?? (slug ? slug + suffix : '');
  const problem =
    !nameless &&
    (NAME_PATTERN.test(name)
      ? name !== current && taken.includes(name) && texts.nameTaken
      : texts.nameShape);
  const { mutate, error, isPending } = useMutation({
    mutationFn: async () => name === current || onDone({ name, label: label ?? name }),
    onSuccess: onClose,
  });
  function submit(event: FormEvent): void {
    event.preventDefault();
    setSent(true);
    if (!problem && !incomplete && !isPending && (label || !nameless)) mutate();
  }
  const isWrong = Boolean(problem) && (wasSent || name !== '');
  return (
    <Dialog open fullWidth onClose={onClose} disableRestoreFocus>
      <form noValidate onSubmit={submit}>
        <DialogTitle>{title}</DialogTitle>
        <DialogContent>
          <Stack spacing={2.5} sx={{ pt: 1 }}>
            {labelled && (
              <LabelInput
                autoFocus
                label={t(texts.label)}
                path={['']}
                value={label}
                onChange={setLabel}
              />
            )}
            {children}
            {!nameless && (
              <TextField
                label={t(texts.name)}
                value={typed ?? name}
                onChange={({ target }) => setTyped(target.value)}
                autoFocus={!labelled}
                error={isWrong}
                helperText={t(
                  (isWrong && problem) || (current ? texts.renameHelp : texts.nameShape),
                )}
                slotProps={{ htmlInput: { dir: 'ltr', maxLength: 40, spellCheck: false } }}
              />
            )}
            {error && <Alert severity="error">{english(error.message)}</Alert>}
          </Stack>
        </DialogContent>
        <DialogActions>
          <Button onClick={onClose}>{t(common.cancel)}</Button>
          <Button type="submit" variant="contained" loading={isPending} disabled={incomplete}>
            {t(current ? texts.rename : common.add)}
          </Button>
        </DialogActions>
      </form>
    </Dialog>
  );
}
