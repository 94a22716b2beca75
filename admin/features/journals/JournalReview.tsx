import { Button, Tab, Tabs } from '@mui/material';
import {
  Boundary,
  Page,
  RecordList,
  type RecordListProps,
  createPath,
  useCan,
  useKept,
  useMe,
  useText,
} from 'makhbar/admin';
import type { Text } from 'makhbar/model';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { ClassifyButton } from './ClassifyButton.tsx';
import { JOURNAL_STATUS } from './status.ts';
import { texts } from './texts.ts';

type View = Omit<RecordListProps, 'resource'> & { label: Text; shown: boolean };

export default function JournalReview(): ReactNode {
  const [t, me, can] = [useText(), useMe(), useCan()];
  const [tab, setTab] = useKept('journal review', 0);
  const isReviewer = can('journal-rankings.create');
  const all: View[] = [
    {
      label: texts.waiting,
      shown: isReviewer,
      filter: { status: JOURNAL_STATUS.proposed },
      columns: ['title', 'issn', 'url', 'proposed_by', 'comment', 'created_at'],
      sort: { field: 'created_at', order: 'ASC' },
      rowActions: (record) => <ClassifyButton record={record} />,
      emptyHelp: t(texts.noneWaiting),
    },
    {
      label: texts.listed,
      shown: true,
      filter: { status: JOURNAL_STATUS.listed },
      columns: ['title', 'issn', 'eissn', 'publisher', 'category', 'class'],
    },
    {
      label: texts.mine,
      shown: me.searcher_id !== null,
      filter: { proposed_by: me.searcher_id },
      columns: ['title', 'issn', 'status', 'class', 'refusal_reason'],
      emptyHelp: t(texts.reviewHelp),
    },
  ];
  const views = all.filter(({ shown }) => shown);
  return (
    <Page
      title={t(texts.review)}
      subtitle={t(isReviewer ? texts.reviewerHelp : texts.reviewHelp)}
      actions={
        !isReviewer &&
        can('journals.create') && (
          <Button variant="contained" component={Link} to={createPath('journals')}>
            {t(texts.propose)}
          </Button>
        )
      }
    >
      <Tabs
        value={tab}
        onChange={(_, next) => setTab(next)}
        variant="scrollable"
        sx={{ borderBottom: 1, borderColor: 'divider' }}
      >
        {views.map(({ label }, index) => (
          <Tab key={index} label={t(label)} />
        ))}
      </Tabs>
      <Boundary key={tab}>
        <RecordList resource="journals" preset={false} {...views[tab]} />
      </Boundary>
    </Page>
  );
}
