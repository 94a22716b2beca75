import {
  Autocomplete,
  Checkbox,
  FormControl,
  FormControlLabel,
  FormHelperText,
  TextField,
  createFilterOptions,
} from '@mui/material';
import {
  type Enumeration,
  directionOf,
  fold,
  joinKeywords,
  offeredValues,
  pairLanguage,
  splitKeywords,
} from 'makhbar/model';
import type { ReactNode } from 'react';
import { useText } from '../i18n/useText.ts';
import { texts } from '../texts.ts';
import type { EditorProps } from './editor.ts';

type Code = Enumeration['values'][number]['value'];

export function TextEditor({ field, value, onChange, ...rest }: EditorProps): ReactNode {
  const pairDirection = field.pair && directionOf(pairLanguage(field));
  const isLong = field.kind === 'longText';
  return (
    <TextField
      {...rest}
      value={value ?? ''}
      onChange={(event) => onChange(event.target.value)}
      placeholder={field.format === 'time' ? '14:30' : undefined}
      multiline={isLong}
      minRows={isLong ? 3 : undefined}
      slotProps={{
        htmlInput: { dir: pairDirection ?? (field.format ? 'ltr' : value ? 'auto' : undefined) },
      }}
    />
  );
}

export function BooleanEditor({
  value,
  onChange,
  label,
  helperText,
  error,
  disabled,
  onBlur,
}: EditorProps): ReactNode {
  return (
    <FormControl error={error} disabled={disabled}>
      <FormControlLabel
        label={label}
        control={
          <Checkbox
            checked={value === true}
            onChange={(_, checked) => onChange(checked)}
            onBlur={onBlur}
          />
        }
      />
      {helperText && <FormHelperText>{helperText}</FormHelperText>}
    </FormControl>
  );
}

export function EnumEditor({ field, value, onChange, disabled, ...rest }: EditorProps): ReactNode {
  const t = useText();
  const choices = field.enumeration ? offeredValues(field.enumeration) : [];
  // The options are codes: a value that was a new object at each render would erase what is typed.
  const names = new Map(choices.map((choice) => [choice.value, t(choice.label)]));
  const nameOf = (code: Code): string => names.get(code) ?? '';
  const matching = createFilterOptions<Code>({ stringify: (code) => fold(nameOf(code)) });
  return (
    <Autocomplete
      options={[...names.keys()]}
      value={names.has(value as Code) ? (value as Code) : null}
      onChange={(_, code) => onChange(code)}
      getOptionLabel={nameOf}
      getOptionKey={(code) => code}
      filterOptions={(options, state) =>
        matching(options, { ...state, inputValue: fold(state.inputValue) })
      }
      disabled={disabled}
      autoHighlight
      renderOption={({ key, ...props }, code) => (
        <li key={key} {...props}>
          <bdi>{nameOf(code)}</bdi>
        </li>
      )}
      renderInput={(params) => (
        <TextField
          {...params}
          {...rest}
          // A Latin choice such as "A+" keeps its order, and stays on its label's side.
          sx={{ '& input': value == null ? {} : { unicodeBidi: 'plaintext', textAlign: 'left' } }}
        />
      )}
    />
  );
}

export function KeywordsEditor({
  value,
  onChange,
  disabled,
  helperText,
  label,
  error,
  required,
  onBlur,
}: EditorProps): ReactNode {
  const t = useText();
  return (
    <Autocomplete
      multiple
      freeSolo
      autoSelect
      options={[] as string[]}
      value={splitKeywords(value as string | null)}
      onChange={(_, keywords) =>
        onChange(joinKeywords(splitKeywords(keywords.join('|').replace(/[,;،؛]/g, '|'))))
      }
      disabled={disabled}
      renderInput={(params) => (
        <TextField
          {...params}
          {...{ label, error, required, onBlur }}
          helperText={helperText ?? t(texts.keywordHelp)}
        />
      )}
    />
  );
}
