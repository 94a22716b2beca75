import MoreIcon from '@mui/icons-material/MoreVertOutlined';
import { IconButton, Menu, MenuItem, Typography } from '@mui/material';
import { FormDialog, api, commonTexts, unwrap, useText } from 'makhbar/admin';
import { type Field, type Label, fill, today } from 'makhbar/model';
import { type ReactNode, useState } from 'react';
import { membershipModel } from '../../../model/generated/entities/membership.ts';
import { FROM, POSITION_FIELDS, fieldsOf } from './fields.ts';
import { texts } from './texts.ts';

interface Props {
  member: { id: number; name: Label; team_id: number; position: number };
  laboratoryId: number;
}

const LAST_DAY: Field = {
  name: 'end_date',
  kind: 'date',
  label: fill(texts.lastDay),
  required: true,
};

export function MemberMenu({
  member: { id, name, team_id, position },
  laboratoryId,
}: Props): ReactNode {
  const t = useText();
  const [anchor, setAnchor] = useState<HTMLElement>();
  const [dialog, setDialog] = useState<'move' | 'leave'>();
  const params = { path: { id } };
  const common = {
    title: t(texts.memberActions, { name }),
    success: commonTexts.edited,
    onClose: () => setDialog(undefined),
  };
  const team = fieldsOf(membershipModel, 'team_id').map(({ reference, ...field }) => ({
    ...field,
    reference: reference && { ...reference, filter: { laboratory_id: laboratoryId } },
  }));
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
          onSubmit={(body) => unwrap(api.POST('/api/v1/memberships/{id}/move', { params, body }))}
        >
          <Typography color="textSecondary">{t(texts.moveHelp)}</Typography>
        </FormDialog>
      )}
      {dialog === 'leave' && (
        <FormDialog
          {...common}
          fields={[LAST_DAY]}
          initial={{ end_date: today() }}
          onSubmit={(body) => unwrap(api.PUT('/api/v1/memberships/{id}', { params, body }))}
        />
      )}
    </>
  );
}
