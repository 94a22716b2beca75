import HideIcon from '@mui/icons-material/VisibilityOffOutlined';
import ShowIcon from '@mui/icons-material/VisibilityOutlined';
import { IconButton, TextField } from '@mui/material';
import { type ReactNode, useState } from 'react';
import { useText } from '../i18n/useText.ts';
import { texts } from '../texts.ts';
import type { EditorProps } from './editor.ts';

export function PasswordEditor({ field, value, onChange, ...rest }: EditorProps): ReactNode {
  const t = useText();
  const [isShown, setShown] = useState(false);
  const toggle = (
    <IconButton
      edge="end"
      size="small"
      aria-label={t(texts.reveal)}
      aria-pressed={isShown}
      onClick={() => setShown(!isShown)}
    >
      {isShown ? <HideIcon fontSize="small" /> : <ShowIcon fontSize="small" />}
    </IconButton>
  );
  return (
    <TextField
      {...rest}
      type={isShown ? 'text' : 'password'}
      autoComplete={`${field.password}-password`}
      value={value ?? ''}
      onChange={(event) => onChange(event.target.value)}
      slotProps={{ htmlInput: { dir: 'ltr', spellCheck: false }, input: { endAdornment: toggle } }}
    />
  );
}
