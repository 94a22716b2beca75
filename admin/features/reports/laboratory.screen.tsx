import { DialogButton, defineScreen, download, useLanguage, useText } from 'makhbar/admin';
import { type Field, fill, site, today } from 'makhbar/model';
import type { ReactNode } from 'react';
import {
  type LaboratoryRecord,
  laboratoryModel,
} from '../../../model/generated/entities/laboratory.ts';
import { texts } from './texts.ts';

export default defineScreen(laboratoryModel, { actions: [ActivityReportButton] });

const USUAL_YEARS = 4;
const YEAR = { kind: 'integer', required: true, minimum: 1900, maximum: 2100 } as const;
const fields = (): Field[] => [
  { ...YEAR, name: 'from', label: fill(texts.firstYear) },
  { ...YEAR, name: 'to', label: fill(texts.lastYear) },
  {
    name: 'language',
    kind: 'enum',
    required: true,
    label: fill(texts.language),
    enumeration: {
      name: 'report_language',
      label: fill(texts.language),
      values: site.languages.map((value) => ({ value, label: fill(texts[value]) })),
    },
  },
];

function ActivityReportButton({ record }: { record: LaboratoryRecord }): ReactNode {
  const t = useText();
  const language = useLanguage();
  const year = Number(today().slice(0, 4));
  return (
    <DialogButton
      label={t(texts.activityReport)}
      submitLabel={t(texts.download)}
      fields={fields()}
      rules={[{ kind: 'before', fields: ['from', 'to'], orEqual: true }]}
      initial={{ from: year - USUAL_YEARS + 1, to: year, language }}
      onSubmit={(values) =>
        download(
          `/api/v1/laboratories/${record.id}/activity-report?from=${values.from}&to=${values.to}&language=${values.language}`,
        )
      }
    />
  );
}
