import type { Field } from 'makhbar/model';
import type { Ref } from 'react';

/** A controlled input for one kind of field. Forms and list filters both use these. */
export interface EditorProps {
  field: Field;
  value: unknown;
  onChange(value: unknown): void;
  label: string;
  onBlur?(): void;
  inputRef?: Ref<HTMLInputElement>;
  error?: boolean;
  helperText?: string;
  required?: boolean;
  disabled?: boolean;
}
