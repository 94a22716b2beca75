import { Alert } from '@mui/material';
import { defineScreen, useText } from 'makhbar/admin';
import type { ReactNode } from 'react';
import { type JournalRecord, journalModel } from '../../../model/generated/entities/journal.ts';
import { ClassChip } from './ClassChip.tsx';
import { ClassifyButton } from './ClassifyButton.tsx';
import { texts } from './texts.ts';

export default defineScreen(journalModel, {
  fields: {
    class: ({ record }) => <ClassChip journalClass={record.class} predatory={record.predatory} />,
  },
  actions: [ClassifyButton],
  banners: [PredatoryWarning],
});

function PredatoryWarning({ record }: { record: JournalRecord }): ReactNode {
  const t = useText();
  return record.predatory && <Alert severity="error">{t(texts.predatoryHelp)}</Alert>;
}
