import UploadIcon from '@mui/icons-material/UploadFileOutlined';
import { Alert, Button, MenuItem, TextField } from '@mui/material';
import { detailsOf, useText } from 'makhbar/admin';
import { type ReactNode, useRef } from 'react';
import { texts } from './texts.ts';

const ENCODINGS = ['UTF-8', 'UTF-16LE', 'windows-1252', 'windows-1256'];

export function FileButton({
  disabled,
  onChoose,
}: {
  disabled?: boolean;
  onChoose(file: File): void;
}): ReactNode {
  const t = useText();
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button
        variant="contained"
        startIcon={<UploadIcon />}
        disabled={disabled}
        onClick={() => input.current?.click()}
      >
        {t(texts.chooseFile)}
      </Button>
      <input
        ref={input}
        type="file"
        hidden
        onChange={({ target }) => {
          if (target.files?.[0]) onChoose(target.files[0]);
          target.value = '';
        }}
      />
    </>
  );
}

export function EncodingChoice({
  value,
  onChange,
}: {
  value: string;
  onChange(encoding: string): void;
}): ReactNode {
  const t = useText();
  return (
    <TextField
      select
      fullWidth={false}
      sx={{ minWidth: 160 }}
      label={t(texts.encoding)}
      value={value}
      onChange={(event) => onChange(event.target.value)}
    >
      {[...new Set([value, ...ENCODINGS])].map((name) => (
        <MenuItem key={name} value={name}>
          {name}
        </MenuItem>
      ))}
    </TextField>
  );
}

/** What the server holds against a file or a field, which says more than its general message. */
export function Refusal({ error }: { error: Error }): ReactNode {
  return (
    <Alert severity="error">
      {Object.values(detailsOf(error).errors).join(' ') || error.message}
    </Alert>
  );
}
