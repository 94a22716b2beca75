import { Tab, Tabs } from '@mui/material';
import { Boundary, Page, RecordList, useCan, useMe, useText } from 'makhbar/admin';
import type { Text, Values } from 'makhbar/model';
import { type ReactNode, useState } from 'react';
import { useLocation } from 'react-router-dom';
import { demandKindsCatalogue } from '../../../model/generated/catalogues/demand_kinds.ts';
import { demandModel } from '../../../model/generated/entities/demand.ts';
import { OpenCalls } from './OpenCalls.tsx';
import { STATUS } from './states.ts';
import { texts } from './texts.ts';

const QUEUES: { label: Text; filter: Values }[] = [
  { label: texts.all, filter: {} },
  { label: texts.toProcess, filter: { status: STATUS.administration } },
  { label: texts.shortOfExperts, filter: { short_of_experts: true } },
  { label: texts.underReview, filter: { status: STATUS.review } },
  { label: texts.toDecide, filter: { status: STATUS.validation } },
  { label: texts.late, filter: { days_late_gte: 1 } },
];
const APPLICANT_COLUMNS = ['title', 'number', 'campaign_id', 'status', 'progress', 'decision'];

/** The demands of the kinds that share this address, or of every kind. */
export default function DemandsPage(): ReactNode {
  const [t, can, { menus }, { pathname }] = [useText(), useCan(), useMe(), useLocation()];
  const [queue, setQueue] = useState(0);
  const types = demandKindsCatalogue
    .filter(({ path }) => pathname.startsWith(path))
    .map(({ type }) => type);
  const ofKind = types.length > 0 ? { type: types } : {};
  const entry = menus
    .flatMap(({ children = [] }) => children)
    .find(({ path }) => path === pathname);
  const isOfficer = can('demands.follow');
  return (
    <Page title={t(entry?.title ?? demandModel.plural)}>
      {can('demands.create') && <OpenCalls filter={ofKind} />}
      {isOfficer && (
        <Tabs value={queue} onChange={(_, next: number) => setQueue(next)} variant="scrollable">
          {QUEUES.map(({ label }, index) => (
            <Tab key={index} label={t(label)} />
          ))}
        </Tabs>
      )}
      <Boundary key={queue}>
        <RecordList
          resource="demands"
          filter={{ ...ofKind, ...QUEUES[queue]?.filter }}
          preset={false}
          inAddress
          columns={isOfficer ? undefined : APPLICANT_COLUMNS}
          sort={queue > 0 ? { field: 'days_late', order: 'DESC' } : undefined}
          emptyHelp={t(isOfficer ? texts.emptyQueue : texts.emptyOwn)}
        />
      </Boundary>
    </Page>
  );
}
