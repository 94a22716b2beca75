import AddIcon from '@mui/icons-material/AddOutlined';
import DeleteIcon from '@mui/icons-material/DeleteOutlined';
import {
  Box,
  Button,
  FormControl,
  FormHelperText,
  FormLabel,
  IconButton,
  Stack,
} from '@mui/material';
import { FieldInput, commonTexts, defaultsOf, useMe, useText } from 'makhbar/admin';
import type { Field, Values } from 'makhbar/model';
import { type ReactNode, useEffect, useEffectEvent } from 'react';
import { useFieldArray, useFormContext, useFormState } from 'react-hook-form';
import { achievementField, ownerField } from './catalogue.ts';
import { texts } from './texts.ts';

const COLUMNS = ['searcher_id', 'order', 'nbr_aff', 'status_aff', 'is_member'];

export function newOwner(searcher_id: number | null, order: number): Values {
  return { ...defaultsOf(achievementField('owners').fields ?? []), searcher_id, order };
}

/** The authors by rank. Ranks may skip, since those outside the registry hold some. */
export function OwnersInput({ field: { name, label } }: { field: Field }): ReactNode {
  const [t, me] = [useText(), useMe()];
  const { getValues, getFieldState } = useFormContext();
  const { fields: rows, append, remove } = useFieldArray({ name, keyName: 'key' });
  const { error } = getFieldState(name, useFormState({ name }));
  const message = error?.message ?? error?.root?.message;
  const ranks = (): number[] =>
    (getValues(name) as Values[]).map(({ order }) => Number(order) || 0);
  const startWithMe = useEffectEvent(
    () => ranks().length === 0 && append(newOwner(me.searcher_id, 1), { shouldFocus: false }),
  );
  useEffect(() => void startWithMe(), []);
  return (
    <FormControl component="fieldset" fullWidth error={Boolean(message)}>
      <FormLabel component="legend" sx={{ mb: 1 }}>
        {t(label)}
      </FormLabel>
      <Stack spacing={1.5} sx={{ alignItems: 'flex-start' }}>
        {rows.map(({ key }, index) => (
          <Box
            key={key}
            role="group"
            aria-label={t(texts.authorAt, { number: index + 1 })}
            sx={{
              width: '100%',
              display: 'grid',
              gap: 1.5,
              p: 1.5,
              alignItems: 'start',
              borderRadius: 1,
              bgcolor: 'background.default',
              gridTemplateColumns: { xs: 'minmax(0, 1fr)', md: '3fr 1fr 2fr 2.6fr 1.8fr auto' },
            }}
          >
            {COLUMNS.map((column) => (
              <FieldInput
                key={column}
                field={ownerField(column)}
                source={`${name}.${index}.${column}`}
              />
            ))}
            <IconButton
              size="small"
              aria-label={t(commonTexts.remove)}
              onClick={() => remove(index)}
              sx={{ justifySelf: 'end' }}
            >
              <DeleteIcon fontSize="small" />
            </IconButton>
          </Box>
        ))}
        <Button
          startIcon={<AddIcon />}
          onClick={() => append(newOwner(null, Math.max(0, ...ranks()) + 1))}
        >
          {t(texts.addAuthor)}
        </Button>
      </Stack>
      {message && <FormHelperText>{message}</FormHelperText>}
    </FormControl>
  );
}
