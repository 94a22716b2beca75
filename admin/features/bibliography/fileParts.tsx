import UploadIcon from '@mui/icons-material/UploadFileOutlined';
import { Alert, Button } from '@mui/material';
import { detailsOf, useText } from 'makhbar/admin';
import { type ReactNode, useRef } from 'react';
import { texts } from './texts.ts';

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

/** What the server holds against a file or a field, which says more than its general message. */
export function Refusal({ error }: { error: Error }): ReactNode {
  return (
    <Alert severity="error">
      {Object.values(detailsOf(error).errors).join(' ') || error.message}
    </Alert>
  );
}
