import { Tab, Tabs } from '@mui/material';
import {
  Boundary,
  EmptyState,
  Page,
  RecordList,
  useCan,
  useKept,
  useMe,
  useText,
} from 'makhbar/admin';
import type { ReactNode } from 'react';
import { achievementCategoryEnum } from '../../../model/generated/enums/achievement_category.ts';
import { newOwner } from '../achievements/public.ts';
import { ScorePanel } from '../scoring/public.ts';
import { texts } from './texts.ts';

export default function MyAchievements(): ReactNode {
  const [t, { searcher_id }, can] = [useText(), useMe(), useCan()];
  // Not in the address, which the list rewrites with its own filters.
  const [tab, setTab] = useKept<'all' | 'score' | number>('my achievements', 'all');
  if (searcher_id === null)
    return (
      <Page title={t(texts.mine)}>
        <EmptyState title={t(texts.noSearcher)} />
      </Page>
    );
  return (
    <Page title={t(texts.mine)} subtitle={t(texts.mineHelp)}>
      <Tabs
        value={tab}
        onChange={(_, next) => setTab(next)}
        variant="scrollable"
        sx={{ borderBottom: 1, borderColor: 'divider' }}
      >
        <Tab value="all" label={t(texts.all)} />
        {can('scores.read') && <Tab value="score" label={t(texts.myScore)} />}
        {achievementCategoryEnum.values.map(({ value, label }) => (
          <Tab key={value} value={value} label={t(label)} />
        ))}
      </Tabs>
      <Boundary>
        {tab === 'score' ? (
          <ScorePanel resource="searchers" id={searcher_id} />
        ) : (
          <RecordList
            inAddress
            resource="achievements"
            filter={{ searcher_id, ...(tab !== 'all' && { category: tab }) }}
            preset={{ owners: [newOwner(searcher_id, 1)] }}
            emptyHelp={t(texts.mineEmpty)}
          />
        )}
      </Boundary>
    </Page>
  );
}
