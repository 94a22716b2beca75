import { Panel, defineScreen } from 'makhbar/admin';
import type { ReactNode } from 'react';
import {
  type SearcherChangeRecord,
  searcherChangeModel,
} from '../../../model/generated/entities/searcher_change.ts';
import { Comparison } from './ChangeCard.tsx';

export default defineScreen(searcherChangeModel, { banners: [ComparisonPanel] });

function ComparisonPanel({ record }: { record: SearcherChangeRecord }): ReactNode {
  return (
    <Panel flush>
      <Comparison change={record} />
    </Panel>
  );
}
