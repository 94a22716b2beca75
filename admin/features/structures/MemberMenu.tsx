import MoreIcon from '@mui/icons-material/MoreVertOutlined';
import { IconButton, Menu, MenuItem, Typography } from '@mui/material';
import { FormDialog, api, commonTexts, narrowed, unwrap, useText } from 'makhbar/admin';
import { type Field, type Label, fill, today } from 'makhbar/model';
import { type ReactNode, useEffect, useState } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import { membershipModel } from '../../../model/generated/entities/membership.ts';
import { MembershipWarnings, useMembershipNotice } from './MembershipWarnings.tsx';
import { FROM, POSITION, POSITION_FIELDS, fieldsOf } from './fields.ts';
import { texts } from './texts.ts';

interface Props {
  member: { id: number; name: Label; team_id: number; position: number; version: number };
  laboratoryId: number;
}

const LAST_DAY: Field = {
  name: 'end_date',
  kind: 'date',
  label: fill(texts.lastDay),
  required: true,
};

export function MemberMenu({
  member: { id, name, team_id, position, version },
  laboratoryId,
}: Props): ReactNode {
  const t = useText();
  const [anchor, setAnchor] = useState<HTMLElement>();
  const [dialog, setDialog] = useState<'move' | 'leave'>();
  const announce = useMembershipNotice(commonTexts.edited);
  const params = { path: { id } };
  const common = {
    title: t(texts.memberActions, { name }),
    onClose: () => setDialog(undefined),
  };
  const team = fieldsOf(membershipModel, 'team_id').map((field) =>
    narrowed(field, { laboratory_id: laboratoryId }),
  );
  return (
    <>
      <IconButton
        size="small"
        aria-label={common.title}
        aria-haspopup="menu"
        onClick={(event) => setAnchor(event.currentTarget)}
      >
        <MoreIcon fontSize="small" />
      </IconButton>
      <Menu
        open={Boolean(anchor)}
        anchorEl={anchor}
        onClose={() => setAnchor(undefined)}
        onClick={() => setAnchor(undefined)}
      >
        <MenuItem onClick={() => setDialog('move')}>{t(texts.move)}</MenuItem>
        <MenuItem onClick={() => setDialog('leave')}>{t(texts.leave)}</MenuItem>
      </Menu>
      {dialog === 'move' && (
        <FormDialog
          {...common}
          fields={[...team, ...POSITION_FIELDS, FROM]}
          initial={{ team_id, position, date: today() }}
          onSubmit={(move) =>
            unwrap(
              api.POST('/api/v1/memberships/{id}/move', { params, body: { ...move, version } }),
            ).then(announce)
          }
        >
          <Typography color="textSecondary">{t(texts.moveHelp)}</Typography>
          <PositionReset teamId={team_id} position={position} />
          <MembershipWarnings path={`memberships/${id}/move/preview`} />
        </FormDialog>
      )}
      {dialog === 'leave' && (
        <FormDialog
          {...common}
          fields={[LAST_DAY]}
          initial={{ end_date: today() }}
          onSubmit={({ end_date }) =>
            unwrap(
              api.POST('/api/v1/memberships/{id}/leave', {
                params,
                body: { end_date: String(end_date), version },
              }),
            ).then(announce)
          }
        >
          <Typography color="textSecondary">{t(texts.leaveHelp)}</Typography>
        </FormDialog>
      )}
    </>
  );
}

/** A head's position does not go along to another team, unless it is chosen again there. */
function PositionReset({ teamId, position }: { teamId: number; position: number }): null {
  const { setValue } = useFormContext();
  const isElsewhere = useWatch({ name: 'team_id' }) !== teamId;
  useEffect(() => {
    if (position === POSITION.head) setValue('position', isElsewhere ? POSITION.member : position);
  }, [isElsewhere, position, setValue]);
  return null;
}
