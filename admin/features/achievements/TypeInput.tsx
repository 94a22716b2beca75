import { Autocomplete, TextField } from '@mui/material';
import { useText } from 'makhbar/admin';
import { type Field, enumLabel, fold } from 'makhbar/model';
import type { ReactNode } from 'react';
import { useController } from 'react-hook-form';
import { achievementTypesCatalogue } from '../../../model/generated/catalogues/achievement_types.ts';
import { achievementCategoryEnum } from '../../../model/generated/enums/achievement_category.ts';
import { typeOf } from './catalogue.ts';

const TYPES = achievementTypesCatalogue.toSorted((a, b) => a.category - b.category);

/** The types under their categories, found by any of their words. */
export function TypeInput({ field }: { field: Field }): ReactNode {
  const t = useText();
  const {
    field: { value, onChange, onBlur, ref },
    fieldState: { error },
  } = useController({ name: field.name });
  return (
    <Autocomplete
      options={TYPES}
      value={typeOf(value) ?? null}
      onChange={(_, type) => onChange(type?.code ?? null)}
      onBlur={onBlur}
      groupBy={({ category }) => t(enumLabel(achievementCategoryEnum, category))}
      getOptionLabel={({ label }) => t(label)}
      filterOptions={(types, { inputValue }) =>
        types.filter(({ label }) =>
          fold(inputValue)
            .split(/\s+/)
            .every((word) => fold(t(label)).includes(word)),
        )
      }
      autoHighlight
      renderInput={(params) => (
        <TextField
          {...params}
          required
          inputRef={ref}
          label={t(field.label)}
          error={Boolean(error)}
          helperText={error?.message}
        />
      )}
    />
  );
}
