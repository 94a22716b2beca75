import { Chip } from '@mui/material';
import type { Tone } from 'makhbar/model';
import type { ReactNode } from 'react';

const COLOURS: Record<Tone, [text: string, ground: string]> = {
  neutral: ['#3f4b5a', '#e9edf2'],
  info: ['#174a80', '#e1edfa'],
  success: ['#175637', '#dff3e7'],
  warning: ['#784300', '#fdeed3'],
  error: ['#96201a', '#fce4e2'],
};

export function StatusChip({ label, tone = 'neutral' }: { label: string; tone?: Tone }): ReactNode {
  const [color, bgcolor] = COLOURS[tone];
  return (
    <Chip
      component="span"
      label={<bdi>{label}</bdi>}
      sx={{ color, bgcolor, fontWeight: 600, fontSize: '0.85em' }}
    />
  );
}
