import AddIcon from '@mui/icons-material/AddOutlined';
import UpIcon from '@mui/icons-material/ArrowUpwardOutlined';
import DeleteIcon from '@mui/icons-material/DeleteOutlined';
import { Box, Button, IconButton, Stack } from '@mui/material';
import {
  type Field,
  type Values,
  applies,
  countWords,
  fieldLabel,
  hasTwoScripts,
  isOffered,
  offeredDefault,
} from 'makhbar/model';
import { type ReactNode, Suspense, lazy, useRef } from 'react';
import { useInput } from 'react-admin';
import { flushSync } from 'react-dom';
import { useFieldArray, useFormContext, useFormState, useWatch } from 'react-hook-form';
import { type Say, useText } from '../i18n/useText.ts';
import { Columns } from '../parts/Page.tsx';
import { Loading } from '../parts/states.tsx';
import { texts } from '../texts.ts';
import { FieldEditor } from './FieldEditor.tsx';
import { Fieldset } from './Fieldset.tsx';
import { useIsUploading } from './FileEditor.tsx';
import { ValuesEditor } from './ValuesEditor.tsx';

const RichTextInput = lazy(() => import('./RichTextInput.tsx'));

/** The editors turn values into text and back themselves. */
const asItIs = (value: unknown): unknown => value;

interface Props {
  field: Field;
  /** Where the value is in the form, when that is not the field's name. */
  source?: string;
  disabled?: boolean;
}

/** The input for a field of any kind, bound to the enclosing react-hook-form. */
export function FieldInput({ field, source = field.name, disabled }: Props): ReactNode {
  const Input = columnsOf(field) ? ChildrenInput : field.parts ? ObjectInput : ValueInput;
  return <Input field={field} source={source} disabled={disabled} />;
}

export function defaultsOf(fields: Field[]): Values {
  return Object.fromEntries(fields.map((field) => [field.name, defaultOf(field)]));
}

function defaultOf(field: Field): unknown {
  if (columnsOf(field)) return [];
  if (field.parts) return field.required ? defaultsOf(field.parts) : null;
  return offeredDefault(field) ?? (field.kind === 'boolean' && field.required ? false : null);
}

function columnsOf({ fields, item }: Field): Field[] | undefined {
  return fields ?? item?.parts;
}

function ValueInput({ field, source, disabled }: Props & { source: string }): ReactNode {
  const t = useText();
  const {
    field: { value, onChange, onBlur, ref },
    fieldState: { error },
  } = useInput({ source, format: asItIs, parse: asItIs });
  const helperText =
    error?.message ??
    ([field.help && t(field.help), wordCount(field, value, t)].filter(Boolean).join(' ') ||
      undefined);
  const required =
    (field.required ?? field.needed) && !(field.name === `${field.pair}_ar` && hasTwoScripts());
  const props = {
    field,
    value,
    onChange,
    onBlur,
    inputRef: ref,
    label: t(fieldLabel(field)),
    error: Boolean(error),
    helperText,
    required,
    disabled,
  };
  if (field.item) return <ValuesEditor {...props} />;
  return field.kind === 'richText' ? (
    <Suspense fallback={<Loading />}>
      <RichTextInput {...props} source={source} />
    </Suspense>
  ) : (
    <FieldEditor {...props} />
  );
}

function ChildrenInput({ field, source, disabled }: Props & { source: string }): ReactNode {
  const t = useText();
  const { fields: rows, append, remove, swap } = useFieldArray({ name: source, keyName: '__key' });
  const values: Values[] = useWatch({ name: source }) ?? [];
  const columns = columnsOf(field) ?? [];
  // A file that is on its way would land in whichever row had taken its row's place.
  const isUploading = useIsUploading();
  const adder = useRef<HTMLButtonElement>(null);
  /** The focus would go with the row, and Tab would start again from the top of the page. */
  function removeRow(index: number): void {
    flushSync(() => remove(index));
    adder.current?.focus({ preventScroll: true });
  }
  return (
    <InnerFieldset field={field} source={source}>
      <Stack spacing={1.5}>
        {rows.map((row, index) => (
          <Box
            key={row.__key}
            data-field={index}
            sx={{
              display: 'flex',
              alignItems: 'flex-start',
              gap: 0.5,
              p: 1.5,
              bgcolor: 'background.default',
              borderRadius: 1,
            }}
          >
            <Box sx={{ flex: 1, minWidth: 0 }}>
              <InnerInputs
                fields={columns.filter((column) => applies(column, values[index] ?? {}))}
                source={`${source}.${index}`}
                disabled={disabled}
              />
            </Box>
            <IconButton
              size="small"
              aria-label={t(texts.moveUp)}
              disabled={disabled || isUploading || index === 0}
              onClick={() => swap(index, index - 1)}
            >
              <UpIcon fontSize="small" />
            </IconButton>
            <IconButton
              size="small"
              aria-label={t(texts.remove)}
              disabled={disabled || isUploading}
              onClick={() => removeRow(index)}
            >
              <DeleteIcon fontSize="small" />
            </IconButton>
          </Box>
        ))}
        <div>
          <Button
            ref={adder}
            startIcon={<AddIcon />}
            disabled={disabled || rows.length >= (field.maxItems ?? Infinity)}
            onClick={() => append(defaultsOf(columns))}
          >
            {t(texts.addRow)}
          </Button>
        </div>
      </Stack>
    </InnerFieldset>
  );
}

function ObjectInput({ field, source, disabled }: Props & { source: string }): ReactNode {
  return (
    <InnerFieldset field={field} source={source}>
      <Box sx={{ p: 1.5, bgcolor: 'background.default', borderRadius: 1 }}>
        <InnerInputs fields={field.parts ?? []} source={source} disabled={disabled} />
      </Box>
    </InnerFieldset>
  );
}

/** The inputs of one row of a list, or of a nested object. */
function InnerInputs({
  fields,
  source,
  disabled,
}: Omit<Props, 'field'> & { fields: Field[] }): ReactNode {
  return (
    <Columns min={190}>
      {fields
        .filter((field) => !field.hidden && field.kind !== 'json' && isOffered(field))
        .map((field) => (
          <Box
            key={field.name}
            data-field={field.name}
            sx={{
              display: 'grid',
              alignContent: 'start',
              minWidth: 0,
              gridColumn: (field.parts ?? columnsOf(field)) && '1 / -1',
            }}
          >
            <FieldInput field={field} source={`${source}.${field.name}`} disabled={disabled} />
          </Box>
        ))}
    </Columns>
  );
}

/** Frames a list or an object, and says what is wrong with it as a whole. */
function InnerFieldset({
  field,
  source,
  children,
}: {
  field: Field;
  source: string;
  children: ReactNode;
}): ReactNode {
  const t = useText();
  const { error } = useFormContext().getFieldState(source, useFormState({ name: source }));
  // One of its parts may be called `message`, and the error of that part is an object.
  const message = [error?.message, error?.root?.message].find((text) => typeof text === 'string');
  return (
    <Fieldset
      label={t(field.label)}
      helperText={message ?? (field.help && t(field.help))}
      error={Boolean(message)}
      required={field.required ?? field.needed}
    >
      {children}
    </Fieldset>
  );
}

function wordCount(field: Field, value: unknown, t: Say): string | undefined {
  if (!field.words) return undefined;
  const { min = 0, max = 0 } = field.words;
  const limits = t(min && max ? texts.between : max ? texts.atMost : texts.atLeast, { min, max });
  return t(texts.words, { count: countWords(field, String(value ?? '')), limits });
}
