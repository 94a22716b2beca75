import { useText } from 'makhbar/admin';
import type { ReactNode } from 'react';
import { DownloadMenu } from '../transfer/DownloadMenu.tsx';
import { texts } from './texts.ts';

export function CvButton({ record }: { record: { id: number } }): ReactNode {
  const t = useText();
  const choices = (['fr', 'ar'] as const).map((language) => ({
    label: t(texts[language]),
    url: `/api/v1/searchers/${record.id}/cv?language=${language}`,
  }));
  return <DownloadMenu variant="outlined" label={t(texts.cv)} choices={choices} />;
}
