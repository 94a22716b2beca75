import { ToggleButton, ToggleButtonGroup, Typography } from '@mui/material';
import { DialogButton, api, unwrap, useCan, useText } from 'makhbar/admin';
import { today } from 'makhbar/model';
import type { ReactNode } from 'react';
import { budgetChapterModel } from '../../../model/generated/entities/budget_chapter.ts';
import { texts } from './texts.ts';

const ALL = 'all';

export function yearOf(date = today()): number {
  return Number(date.slice(0, 4));
}

/** This year, or the closest to it. */
export function usualYear(years: number[]): number {
  return [...years].sort((a, b) => Math.abs(a - yearOf()) - Math.abs(b - yearOf()))[0] ?? yearOf();
}

export function YearPicker({
  years,
  year,
  onChange,
  onAll,
}: {
  years: number[];
  /** Null stands for all years, which `onAll` offers. */
  year: number | null;
  onChange(year: number): void;
  onAll?(): void;
}): ReactNode {
  const t = useText();
  return (
    <ToggleButtonGroup
      exclusive
      size="small"
      color="primary"
      aria-label={t(texts.year)}
      value={year ?? ALL}
      onChange={(_, chosen: number | typeof ALL | null) =>
        chosen === ALL ? onAll?.() : chosen && onChange(chosen)
      }
      sx={{ flexWrap: 'wrap' }}
    >
      {[...new Set(year === null ? years : [...years, year])].sort().map((one) => (
        <ToggleButton key={one} value={one} sx={{ px: 1.5 }}>
          {one}
        </ToggleButton>
      ))}
      {onAll && (
        <ToggleButton value={ALL} sx={{ px: 1.5 }}>
          {t(texts.allYears)}
        </ToggleButton>
      )}
    </ToggleButtonGroup>
  );
}

export function OpenYearButton({
  year,
  onOpened,
}: {
  year: number;
  onOpened?(year: number): void;
}): ReactNode {
  const t = useText();
  if (!useCan()('budget-chapters.open_year')) return null;
  return (
    <DialogButton
      label={t(texts.openYear)}
      fields={budgetChapterModel.fields.filter(({ name }) => name === 'year')}
      initial={{ year }}
      onSubmit={async (values) => {
        await unwrap(
          api.POST('/api/v1/budget-chapters/open-year', { body: { year: Number(values.year) } }),
        );
        onOpened?.(Number(values.year));
      }}
    >
      <Typography>{t(texts.openYearHelp)}</Typography>
    </DialogButton>
  );
}
