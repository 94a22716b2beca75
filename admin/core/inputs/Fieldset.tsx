import { FormControl, FormHelperText, FormLabel } from '@mui/material';
import type { ReactNode } from 'react';
import type { EditorProps } from './editor.ts';

/** The frame of a field that has several inputs: its label above them, its help or its error below. */
export function Fieldset({
  label,
  helperText,
  error,
  required,
  children,
}: Pick<EditorProps, 'label' | 'helperText' | 'error' | 'required'> & {
  children: ReactNode;
}): ReactNode {
  return (
    <FormControl component="fieldset" fullWidth error={error} required={required}>
      <FormLabel component="legend" sx={{ mb: 1 }}>
        {label}
      </FormLabel>
      {children}
      <FormHelperText sx={{ mx: 0 }}>{helperText}</FormHelperText>
    </FormControl>
  );
}
