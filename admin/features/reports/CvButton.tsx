import { useText } from 'makhbar/admin';
import { site } from 'makhbar/model';
import type { ReactNode } from 'react';
import { DownloadMenu } from '../../platform/transfer/public.ts';
import { texts } from './texts.ts';

export function CvButton({ record }: { record: { id: number } }): ReactNode {
  const t = useText();
  const choices = site.languages.map((language) => ({
    label: t(texts[language]),
    url: `/api/v1/searchers/${record.id}/cv?language=${language}`,
  }));
  return <DownloadMenu variant="outlined" label={t(texts.cv)} choices={choices} />;
}
