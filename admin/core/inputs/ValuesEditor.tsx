import AddIcon from '@mui/icons-material/AddOutlined';
import DeleteIcon from '@mui/icons-material/DeleteOutlined';
import { Autocomplete, Box, Button, IconButton, Stack, TextField } from '@mui/material';
import { type Field, enumLabel, offeredValues } from 'makhbar/model';
import type { ReactNode } from 'react';
import { useText } from '../i18n/useText.ts';
import { texts } from '../texts.ts';
import { FieldEditor } from './FieldEditor.tsx';
import { Fieldset } from './Fieldset.tsx';
import type { EditorProps } from './editor.ts';

type Props = EditorProps & { item: Field; value: unknown[] };

// A new array at each render would erase what is being typed.
const NONE: unknown[] = [];

/** A list of values: chips for words and choices, and one input each for anything else. */
export function ValuesEditor(props: EditorProps): ReactNode {
  const item = props.field.item as Field;
  const Editor = ['text', 'email', 'url', 'enum'].includes(item.kind) ? Chips : Lines;
  return <Editor {...props} item={item} value={Array.isArray(props.value) ? props.value : NONE} />;
}

function Chips({ item: { enumeration }, value, onChange, disabled, ...rest }: Props): ReactNode {
  const t = useText();
  const { label, error, required, onBlur, inputRef, helperText } = rest;
  return (
    <Autocomplete<unknown, true, false, boolean>
      multiple
      freeSolo={!enumeration}
      autoSelect={!enumeration}
      autoHighlight
      filterSelectedOptions
      options={enumeration ? offeredValues(enumeration).map((choice) => choice.value) : []}
      getOptionLabel={(one) => (enumeration ? t(enumLabel(enumeration, one)) : String(one))}
      value={value}
      onChange={(_, chosen) => onChange(chosen.filter((one) => String(one).trim() !== ''))}
      disabled={disabled}
      slotProps={{ chip: { dir: 'auto' } }}
      renderInput={(params) => (
        <TextField
          {...params}
          {...{ label, error, required, onBlur, inputRef }}
          helperText={helperText ?? (enumeration ? undefined : t(texts.valuesHelp))}
        />
      )}
    />
  );
}

function Lines({ field, item, value, onChange, label, disabled, ...rest }: Props): ReactNode {
  const t = useText();
  return (
    <Fieldset label={label} {...rest}>
      <Stack spacing={1.5}>
        {value.map((one, index) => (
          <Box key={index} sx={{ display: 'flex', alignItems: 'center', gap: 0.5 }}>
            <FieldEditor
              field={item}
              label={`${label} ${index + 1}`}
              value={one}
              onChange={(next) => onChange(value.with(index, next))}
              disabled={disabled}
            />
            <IconButton
              size="small"
              aria-label={t(texts.remove)}
              disabled={disabled}
              onClick={() => onChange(value.toSpliced(index, 1))}
            >
              <DeleteIcon fontSize="small" />
            </IconButton>
          </Box>
        ))}
        <div>
          <Button
            startIcon={<AddIcon />}
            disabled={disabled || value.length >= (field.maxItems ?? Infinity)}
            onClick={() => onChange([...value, item.kind === 'boolean' ? false : null])}
          >
            {t(texts.addRow)}
          </Button>
        </div>
      </Stack>
    </Fieldset>
  );
}
