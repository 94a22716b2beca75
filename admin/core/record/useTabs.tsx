import { type NamedList, type Text, findField } from 'makhbar/model';
import type { ReactNode } from 'react';
import { useBlueprint, useResource } from '../blueprint.ts';
import { useCounts } from '../data/useCounts.ts';
import { RecordList } from '../list/RecordList.tsx';
import { useCan } from '../session/session.ts';
import { RecordHistory } from './RecordHistory.tsx';
import type { RecordProps } from './props.ts';
import { texts } from './texts.ts';

export interface RecordTab {
  key: string;
  label: Text;
  /** Absent for the generated summary, which the page draws. */
  content?: ReactNode;
  list?: NamedList;
  count?: number | null;
  /** It is a plain related list that the schema does not put first, so it is hidden when empty. */
  isMinor?: boolean;
}

/** A record's tabs in order: an opening one, the summary, those that its schema names, the features', related lists, history. */
export function useTabs({ model, record, screen }: RecordProps): {
  tabs: RecordTab[];
  isCounted: boolean;
} {
  const [can, { resources }] = [useCan(), useBlueprint()];
  const first = model.page?.tabs ?? [];
  const related = model.related
    .filter(({ resource }) => can(`${resource}.read`))
    .map(({ resource, field, label }): RecordTab => {
      const key = `${resource}.${field}`;
      return {
        key,
        label,
        content: <RelatedRecords {...{ resource, field }} id={record.id} />,
        list: { resource, filter: { [field]: record.id } },
        isMinor: !first.includes(key),
      };
    });
  const own = (screen.tabs ?? []).toSorted((a, b) => (a.order ?? 0) - (b.order ?? 0));
  const generated: RecordTab[] = [
    { key: 'summary', label: texts.summary },
    ...related,
    { key: 'history', label: texts.history, content: <RecordHistory {...{ model, record }} /> },
  ];
  const keys = [
    ...own.filter(({ opening }) => opening).map(({ key }) => key),
    'summary',
    ...first,
    ...[...own, ...related].map(({ key }) => key).filter((key) => key !== 'history'),
    'history',
  ];
  const tabs = [...new Set(keys)].flatMap((key): RecordTab | [] => {
    const [replaced, tab] = [
      generated.find((one) => one.key === key),
      own.find((one) => one.key === key),
    ];
    if (!tab) return replaced ?? [];
    if (tab.when?.(record) === false) return [];
    const { component: Content } = tab;
    const list = tab.list?.(record) ?? replaced?.list;
    const listed = resources.find(({ name }) => name === list?.resource);
    return {
      key,
      label: tab.label ?? replaced?.label ?? listed?.plural ?? model.label,
      content: <Content record={record} />,
      list,
    };
  });
  const counted = tabs.filter(({ list }) => list);
  const counts = useCounts(counted.map(({ list }) => list as NamedList));
  return {
    tabs: tabs.map((tab) => ({ ...tab, count: counts?.[counted.indexOf(tab)] })),
    isCounted: counts !== undefined,
  };
}

function RelatedRecords({
  resource,
  field,
  id,
}: {
  resource: string;
  field: string;
  id: number;
}): ReactNode {
  const link = findField(useResource(resource).model, field);
  return (
    <RecordList
      resource={resource}
      filter={{ [field]: id }}
      preset={!link?.readOnly && { [field]: link?.kind === 'references' ? [id] : id }}
    />
  );
}
