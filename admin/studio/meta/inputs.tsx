// The inputs of the keywords that hold one value, or a list of words.
import {
  Autocomplete,
  Box,
  Checkbox,
  FormControl,
  FormControlLabel,
  FormHelperText,
  MenuItem,
  TextField,
} from '@mui/material';
import {
  LANGUAGE_NAMES,
  type Language,
  type Scalar,
  directionOf,
  isValues,
  latinDigits,
  site,
} from 'makhbar/model';
import { type ReactNode, use } from 'react';
import { useText } from '../../core/i18n/useText.ts';
import { english } from '../english.tsx';
import { listOf, valuesOf } from '../json.ts';
import { texts } from '../texts.ts';
import { FormContext, type InputProps, type Option, useProblem, useTyped } from './context.ts';
import { wordsFor } from './keywordTexts.ts';
import type { Meta } from './shapes.ts';

type Wordings = Partial<Record<Language, string>>;

/** One box for each language. Those left empty take the words of the first that is filled. */
export function LabelInput({
  label,
  path,
  value,
  onChange,
  autoFocus,
}: Omit<InputProps, 'meta'> & { autoFocus?: boolean }): ReactNode {
  const problem = useProblem(path);
  const { languages } = site;
  function read(typed: Wordings): unknown {
    const first = languages.map((language) => typed[language]?.trim()).find(Boolean);
    // One string is shown in the first language's box, so it must have been typed there.
    const isAlone = languages.slice(1).every((language) => !typed[language]?.trim());
    if (!first || (isAlone && !isValues(value))) return first;
    return {
      ...valuesOf(value),
      ...Object.fromEntries(languages.map((one) => [one, typed[one]?.trim() || first])),
    };
  }
  const show = (given: unknown): Wordings =>
    typeof given === 'string' ? { [languages[0]]: given } : valuesOf(given);
  const [typed, type] = useTyped(value, show, read, onChange);
  return (
    <FormControl error fullWidth>
      <Box
        sx={{
          display: 'grid',
          gap: 1.5,
          gridTemplateColumns: 'repeat(auto-fit, minmax(140px, 1fr))',
        }}
      >
        {languages.map((language, index) => (
          <TextField
            key={language}
            label={languages.length > 1 ? `${label} (${LANGUAGE_NAMES[language]})` : label}
            value={typed[language] ?? ''}
            onChange={({ target }) => type({ ...typed, [language]: target.value })}
            error={Boolean(problem)}
            autoFocus={autoFocus && index === 0}
            slotProps={{ htmlInput: { lang: language, dir: directionOf(language) } }}
          />
        ))}
      </Box>
      {problem && <FormHelperText>{english(problem)}</FormHelperText>}
    </FormControl>
  );
}

export function OptionInput({ meta, label, path, value, onChange }: InputProps): ReactNode {
  const t = useText();
  return (
    <TextField
      select
      {...useNotes(meta, path)}
      label={label}
      value={value ?? ''}
      onChange={({ target }) => onChange(target.value || undefined)}
    >
      <MenuItem value="">{t(texts.byDefault)}</MenuItem>
      {meta.enum?.map((option) => (
        <MenuItem key={option} value={option}>
          {wordsFor(t, option)}
        </MenuItem>
      ))}
    </TextField>
  );
}

export function BooleanInput({ meta, label, path, value, onChange }: InputProps): ReactNode {
  const { error, helperText } = useNotes(meta, path);
  return (
    <FormControl error={error}>
      <FormControlLabel
        label={label}
        control={
          <Checkbox size="small" checked={value === true} onChange={(_, on) => onChange(on)} />
        }
      />
      {helperText && <FormHelperText sx={{ mt: -0.5 }}>{helperText}</FormHelperText>}
    </FormControl>
  );
}

/** Text, a number, or a name among those that `x-names` offers. */
export function ValueInput({ meta, label, path, value, onChange }: InputProps): ReactNode {
  const [notes, options, read] = [useNotes(meta, path), useOptions(meta), useReader(meta)];
  const [typed, type] = useTyped(value, (given) => String(given ?? ''), read, onChange);
  if (options.length === 0)
    return (
      <TextField
        {...notes}
        label={label}
        value={typed}
        onChange={({ target }) => type(target.value)}
        slotProps={{ htmlInput: { dir: 'auto' } }}
      />
    );
  return (
    <Autocomplete<Scalar>
      {...choosing(options, [value])}
      value={(value ?? null) as Scalar | null}
      onChange={(_, next) => onChange(next ?? undefined)}
      renderInput={(params) => <TextField {...params} {...notes} label={label} />}
    />
  );
}

/** A list of names or values. It takes others than those offered, such as a path. */
export function WordsInput({ meta, label, path, value, onChange }: InputProps): ReactNode {
  const t = useText();
  const [notes, named, read] = [
    useNotes(meta, path),
    useOptions(meta),
    useReader(meta.items ?? {}),
  ];
  const options =
    meta.items?.enum?.map((one) => ({ value: one, label: wordsFor(t, one) })) ?? named;
  const valueOf = (given: Scalar): unknown =>
    options.find((option) => option.value === given || option.label === given)?.value ??
    read(String(given));
  return (
    <Autocomplete<Scalar, true, false, true>
      {...choosing(options, [])}
      multiple
      freeSolo
      forcePopupIcon={options.length > 0}
      // With nothing to offer, what was typed counts even without Enter.
      autoSelect={options.length === 0}
      value={listOf<Scalar>(value)}
      onChange={(_, next) =>
        onChange([...new Set(next.map(valueOf))].filter((one) => one !== undefined))
      }
      renderInput={(params) => <TextField {...params} {...notes} label={label} />}
    />
  );
}

/** For what no form describes. The value stays as it was while the text is not JSON. */
export function JsonInput({ meta, label, path, value, onChange }: InputProps): ReactNode {
  const [t, notes] = [useText(), useNotes(meta, path)];
  const show = (given: unknown): string => JSON.stringify(given, null, 2) ?? '';
  function parse(text: string): { json: unknown } | undefined {
    try {
      const json: unknown = text.trim() || path.length === 0 ? JSON.parse(text) : undefined;
      return path.length > 0 || isValues(json) ? { json } : undefined;
    } catch {
      return undefined;
    }
  }
  const [typed, type] = useTyped(
    value,
    show,
    (text) => (parse(text) ?? { json: value }).json,
    onChange,
  );
  return (
    <TextField
      multiline
      {...(parse(typed) ? notes : { error: true, helperText: t(texts.notJson) })}
      label={label}
      value={typed}
      onChange={({ target }) => type(target.value)}
      slotProps={{
        htmlInput: {
          dir: 'ltr',
          spellCheck: false,
          style: { fontFamily: 'monospace', fontSize: 13 },
        },
      }}
    />
  );
}

function useNotes(meta: Meta, path: string[]): { error: boolean; helperText: ReactNode } {
  const problem = useProblem(path);
  return {
    error: Boolean(problem),
    helperText: english(problem ?? (meta['x-names'] ? undefined : meta.description)),
  };
}

function useOptions(meta: Meta): Option[] {
  return use(FormContext).options[meta['x-names'] ?? ''] ?? [];
}

/** What is not of the expected type stays text, and the generator says so. */
function useReader({ type: own }: Meta): (text: string) => unknown {
  const { type: ofField } = use(FormContext);
  const type = Array.isArray(own) ? ofField : own;
  return (text) => {
    if (text.trim() === '') return undefined;
    const number = Number(latinDigits(text).replace(',', '.'));
    if ((type === 'integer' || type === 'number') && Number.isFinite(number)) return number;
    return type === 'boolean' && /^(true|false)$/.test(text) ? text === 'true' : text;
  };
}

function choosing(options: Option[], held: unknown[]) {
  const values = [...options.map(({ value }) => value), ...held.filter((one) => one !== undefined)];
  return {
    options: [...new Set(values)] as Scalar[],
    getOptionLabel: (value: Scalar) =>
      options.find((one) => one.value === value)?.label ?? String(value),
    getOptionKey: String,
    autoHighlight: true,
  };
}
