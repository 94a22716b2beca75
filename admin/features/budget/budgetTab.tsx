import type { Screen } from 'makhbar/admin';
import { type BaseRecord, defineTexts } from 'makhbar/model';
import { lazy } from 'react';
import type { Subject } from './Statement.tsx';

type Structure = BaseRecord & { agency_id: number | null };

// Apart from the feature's other texts, since a structure's list loads this one.
const texts = defineTexts({
  budget: { fr: 'Budget', ar: 'الميزانية', en: 'Budget' },
});

const StructureBudget = lazy(() => import('./StructureBudget.tsx'));

/** Turns a structure's list of contracts into its budget, for those who run or oversee it. */
export function budgetTab<Row extends Structure>(field: keyof Subject): Screen<Row>['tabs'] {
  return [
    {
      key: `contracts.${field}`,
      label: texts.budget,
      component: ({ record }) => (
        <StructureBudget subject={{ [field]: record.id }} agencyId={record.agency_id} />
      ),
      when: ({ allowed }) => allowed?.includes('update') ?? false,
    },
  ];
}
