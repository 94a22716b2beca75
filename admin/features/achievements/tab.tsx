import { RecordList, type Screen } from 'makhbar/admin';
import type { BaseRecord } from 'makhbar/model';

/** A tab that lists the achievements of a researcher, or of a structure's present members. */
export function achievementsTab<Row extends BaseRecord>(
  filter: 'searcher_id' | 'team_id' | 'laboratory_id',
): NonNullable<Screen<Row>['tabs']>[number] {
  return {
    key: 'achievements',
    list: ({ id }) => ({ resource: 'achievements', filter: { [filter]: id } }),
    component: ({ record }) => (
      <RecordList resource="achievements" filter={{ [filter]: record.id }} />
    ),
  };
}
