import { Tab, Tabs } from '@mui/material';
import {
  Boundary,
  EmptyState,
  Loaded,
  Page,
  Panel,
  RecordList,
  useCan,
  useText,
} from 'makhbar/admin';
import { type ReactNode, useState } from 'react';
import { useGetList } from 'react-admin';
import { useSearchParams } from 'react-router-dom';
import {
  type SearcherChangeRecord,
  searcherChangeModel,
} from '../../../model/generated/entities/searcher_change.ts';
import { ChangeCard } from './ChangeCard.tsx';
import { Pager } from './Pager.tsx';
import { texts } from './texts.ts';

const PER_PAGE = 10;
const WAITING_CHANGES = { status: 'pending', allowed: 'accept' };
const WAITING_ACHIEVEMENTS = { status: 0, allowed: 'validate' };

export default function ValidationPage(): ReactNode {
  const t = useText();
  const [parameters, setParameters] = useSearchParams();
  const [page, setPage] = useState(1);
  const hasAchievements = useCan()('achievements.validate');
  const changes = useGetList<SearcherChangeRecord>('searcher-changes', {
    filter: WAITING_CHANGES,
    sort: { field: 'id', order: 'ASC' },
    pagination: { page, perPage: PER_PAGE },
  });
  const achievements = useGetList(
    'achievements',
    { filter: WAITING_ACHIEVEMENTS, pagination: { page: 1, perPage: 1 } },
    { enabled: hasAchievements },
  );
  const busy = changes.total === 0 && achievements.total ? 'achievements' : 'changes';
  const tab =
    hasAchievements && (parameters.get('tab') ?? busy) === 'achievements'
      ? 'achievements'
      : 'changes';
  return (
    <Page title={t(texts.validation)} subtitle={t(texts.validationHelp)}>
      <Tabs
        value={tab}
        onChange={(_, next: string) => setParameters({ tab: next }, { replace: true })}
        variant="scrollable"
        sx={{ borderBottom: 1, borderColor: 'divider' }}
      >
        <Tab value="changes" label={counted(t(searcherChangeModel.plural), changes.total)} />
        {hasAchievements && (
          <Tab value="achievements" label={counted(t(texts.achievements), achievements.total)} />
        )}
      </Tabs>
      {tab === 'achievements' ? (
        <Boundary>
          <RecordList
            resource="achievements"
            filter={WAITING_ACHIEVEMENTS}
            preset={false}
            emptyHelp={t(texts.nothingWaits)}
          />
        </Boundary>
      ) : (
        <Loaded query={changes}>
          {(waiting) => (
            <>
              {waiting.length === 0 && (
                <Panel>
                  <EmptyState title={t(texts.nothingWaits)} />
                </Panel>
              )}
              {waiting.map(({ id }) => (
                <ChangeCard key={id} id={id} />
              ))}
              <Pager page={page} perPage={PER_PAGE} total={changes.total ?? 0} onChange={setPage} />
            </>
          )}
        </Loaded>
      )}
    </Page>
  );
}

function counted(label: string, total?: number): string {
  return total === undefined ? label : `${label} (${total})`;
}
