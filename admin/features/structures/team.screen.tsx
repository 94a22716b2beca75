import { RecordList, defineScreen, useCan } from 'makhbar/admin';
import type { ReactNode } from 'react';
import {
  type MembershipRecord,
  membershipModel,
} from '../../../model/generated/entities/membership.ts';
import { type TeamRecord, teamModel } from '../../../model/generated/entities/team.ts';
import { EnrolButton } from './EnrolButton.tsx';
import { MemberMenu } from './MemberMenu.tsx';

export default defineScreen(teamModel, {
  tabs: [
    { key: 'memberships.team_id', label: membershipModel.plural, component: Members, order: -1 },
  ],
});

/** Past and present members. */
function Members({ record: { id, laboratory_id, allowed } }: { record: TeamRecord }): ReactNode {
  const isEditable = useCan()('memberships.create') && allowed?.includes('update');
  return (
    <RecordList
      resource="memberships"
      filter={{ team_id: id }}
      preset={false}
      actions={isEditable && <EnrolButton teamId={id} />}
      rowActions={(row) =>
        isEditable &&
        row.is_current === true && (
          <MemberMenu
            member={{ ...(row as unknown as MembershipRecord), name: row.display }}
            laboratoryId={laboratory_id}
          />
        )
      }
    />
  );
}
