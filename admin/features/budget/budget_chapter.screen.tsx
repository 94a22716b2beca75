import { Box } from '@mui/material';
import { Page, RecordList, defineScreen, useKept, useText } from 'makhbar/admin';
import { pairValue } from 'makhbar/model';
import type { ReactNode } from 'react';
import { useGetList } from 'react-admin';
import {
  type BudgetChapterRecord,
  budgetChapterModel,
} from '../../../model/generated/entities/budget_chapter.ts';
import { texts } from './texts.ts';
import { OpenYearButton, YearPicker, yearOf } from './years.tsx';

export default defineScreen(budgetChapterModel, {
  fields: { name: Name },
  views: { list: Chapters },
});

function Chapters(): ReactNode {
  const t = useText();
  const [year, setYear] = useKept('chapters year', yearOf());
  const { data: roots = [] } = useGetList<BudgetChapterRecord>('budget-chapters', {
    filter: { parent_id: [null] },
    pagination: { page: 1, perPage: 1000 },
  });
  const years = roots.map((root) => root.year);
  return (
    <Page
      title={t(budgetChapterModel.plural)}
      subtitle={t(texts.chaptersHelp)}
      actions={
        <>
          <YearPicker years={years} year={year} onChange={setYear} />
          <OpenYearButton
            year={years.includes(year) ? Math.max(...years) + 1 : year}
            onOpened={setYear}
          />
        </>
      }
    >
      <RecordList
        resource="budget-chapters"
        inAddress
        filter={{ year }}
        preset={{ year }}
        emptyHelp={t(texts.noChapter)}
      />
    </Page>
  );
}

function Name({ record }: { record: BudgetChapterRecord }): ReactNode {
  const t = useText();
  return (
    <Box component="span" sx={{ fontWeight: record.is_leaf ? undefined : 600 }}>
      {t(pairValue(budgetChapterModel, 'name', record))}
    </Box>
  );
}
