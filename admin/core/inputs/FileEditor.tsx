import CloseIcon from '@mui/icons-material/CloseOutlined';
import UploadIcon from '@mui/icons-material/UploadFileOutlined';
import { Button, FormControl, FormHelperText, FormLabel, IconButton, Stack } from '@mui/material';
import { useIsMutating, useMutation } from '@tanstack/react-query';
import { ATTACHMENT_RULES, type FileValue } from 'makhbar/model';
import { type ComponentProps, type ReactNode, useRef } from 'react';
import { postFile } from '../data/api.ts';
import { detailsOf } from '../data/http.ts';
import { FileLink } from '../fields/FieldValue.tsx';
import { useText } from '../i18n/useText.ts';
import { Row } from '../parts/Page.tsx';
import { texts } from '../texts.ts';
import type { EditorProps } from './editor.ts';

export const UPLOAD_KEY = ['upload'];

/** A form waits for its files before it lets itself be sent. */
export function useIsUploading(): boolean {
  return useIsMutating({ mutationKey: UPLOAD_KEY }) > 0;
}

export function FileEditor({
  field,
  value,
  onChange,
  label,
  helperText,
  error,
  required,
  disabled,
}: EditorProps): ReactNode {
  const t = useText();
  const { extensions, maxBytes } = field.file ?? ATTACHMENT_RULES;
  const size = maxBytes / 2 ** 20;
  const multiple = field.kind === 'files';
  const files = [value ?? []].flat() as FileValue[];
  const keep = (kept: FileValue[]): void => onChange(multiple ? kept : (kept.at(-1) ?? null));
  const limit = multiple ? (field.maxItems ?? Infinity) : Infinity;
  const rules = t(texts.fileRules, { extensions: extensions.join(', '), size });
  function check({ name, size: bytes }: File, held: number): void {
    if (held >= limit) throw new Error(t(texts.tooManyFiles, { limit }));
    if (bytes > maxBytes) throw new Error(t(texts.fileTooLarge, { size }));
    if (!extensions.some((extension) => name.toLowerCase().endsWith(`.${extension}`)))
      throw new Error(rules);
  }
  const upload = useMutation({
    mutationKey: UPLOAD_KEY,
    async mutationFn(picked: File[]) {
      const all = [...files];
      const refusals: string[] = [];
      // When one upload fails, the other files are kept.
      for (const file of picked) {
        try {
          check(file, all.length);
          all.push(await postFile(file));
          keep([...all]);
        } catch (error) {
          const reason = detailsOf(error).errors.file ?? (error as Error).message;
          refusals.push(t(texts.fileLeftOut, { name: file.name, reason }));
        }
      }
      return refusals.join(' ') || undefined;
    },
  });
  const failure = upload.data;
  const isFull = files.length >= limit;
  return (
    <FormControl component="fieldset" error={error || Boolean(failure)} required={required}>
      <FormLabel component="legend" sx={{ mb: 0.5 }}>
        {label}
      </FormLabel>
      <Stack spacing={0.5} sx={{ alignItems: 'flex-start' }}>
        {files.map((file) => (
          <Row key={file.id}>
            <FileLink file={file} />
            <IconButton
              size="small"
              disabled={disabled}
              aria-label={`${t(texts.remove)} ${file.name}`}
              onClick={() => keep(files.filter((other) => other !== file))}
            >
              <CloseIcon fontSize="small" />
            </IconButton>
          </Row>
        ))}
        <FileButton
          {...{ extensions, multiple }}
          loading={upload.isPending}
          disabled={disabled || isFull}
          onPick={upload.mutate}
        >
          {t(texts.attach)}
        </FileButton>
      </Stack>
      <FormHelperText sx={{ mx: 0 }}>{failure ?? helperText ?? rules}</FormHelperText>
    </FormControl>
  );
}

interface FileButtonProps extends ComponentProps<typeof Button> {
  extensions: string[];
  multiple?: boolean;
  onPick(files: File[]): void;
}

export function FileButton({
  extensions,
  multiple,
  onPick,
  ...button
}: FileButtonProps): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button
        variant="outlined"
        startIcon={<UploadIcon />}
        {...button}
        onClick={() => input.current?.click()}
      />
      <input
        ref={input}
        hidden
        type="file"
        multiple={multiple}
        accept={extensions.map((extension) => `.${extension}`).join()}
        onChange={({ target }) => {
          onPick([...(target.files ?? [])]);
          target.value = '';
        }}
      />
    </>
  );
}
