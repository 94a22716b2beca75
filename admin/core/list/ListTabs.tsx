import { Tab, Tabs } from '@mui/material';
import type { EntityModel } from 'makhbar/model';
import type { ReactNode } from 'react';
import { useListContext } from 'react-admin';
import { useCounts } from '../data/useCounts.ts';
import { useText } from '../i18n/useText.ts';
import { Counted } from '../parts/Counted.tsx';
import type { ListTab } from '../types.ts';
import { ALL, activeTab } from './tabs.ts';

/** Each tab is a part of the list's filter, so it stays in the address. Its count follows the other filters. */
export default function ListTabs({
  model,
  tabs: given,
}: {
  model: EntityModel;
  tabs: ListTab[];
}): ReactNode {
  const t = useText();
  const { filter, filterValues, setFilters, setSort } = useListContext();
  const tabs = [ALL, ...given];
  const active = activeTab(given, filterValues);
  const others = Object.fromEntries(
    Object.entries(filterValues).filter(([key]) => !(key in active.filter)),
  );
  const counts = useCounts(
    tabs.map((tab) => ({
      resource: model.resource,
      filter: { ...others, ...tab.filter, ...filter },
    })),
  );
  function open(_: unknown, index: number): void {
    const tab = tabs[index] ?? ALL;
    setFilters({ ...others, ...tab.filter });
    if (tab.sort ?? active.sort) setSort(tab.sort ?? model.sort);
  }
  return (
    <Tabs
      value={tabs.indexOf(active)}
      onChange={open}
      variant="scrollable"
      aria-label={t(model.plural)}
      sx={{ borderBottom: 1, borderColor: 'divider' }}
    >
      {tabs.map(({ label }, index) => (
        <Tab key={index} label={<Counted count={counts?.[index]}>{t(label)}</Counted>} />
      ))}
    </Tabs>
  );
}
