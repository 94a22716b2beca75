import { Alert, Typography } from '@mui/material';
import {
  DialogButton,
  api,
  commonTexts,
  defineScreen,
  unwrap,
  useCan,
  useMe,
  useText,
} from 'makhbar/admin';
import { type Field, fill } from 'makhbar/model';
import type { ReactNode } from 'react';
import { type UserRecord, userModel } from '../../../model/generated/entities/user.ts';
import { useNewPassword } from './fields.ts';
import { texts } from './texts.ts';

type Props = { record: UserRecord };

const ROLE: Field = {
  name: 'role_id',
  kind: 'reference',
  label: fill(texts.role),
  required: true,
  reference: {
    entity: 'role',
    resource: 'roles',
    onDelete: 'restrict',
    filter: { assignable: true },
  },
};

export default defineScreen(userModel, {
  banners: [NoPassword],
  actions: [Invite, ResetAccess],
  bulkActions: [AssignRole],
});

function NoPassword({ record }: Props): ReactNode {
  const t = useText();
  return !record.has_password && <Alert severity="info">{t(texts.noPassword)}</Alert>;
}

function Invite({ record: { id, allowed, email } }: Props): ReactNode {
  const t = useText();
  return (
    allowed?.includes('invite') && (
      <DialogButton
        label={t(texts.invite)}
        success={texts.invited}
        onSubmit={() => unwrap(api.POST('/api/v1/users/{id}/invite', { params: { path: { id } } }))}
      >
        <Typography>
          {t(texts.inviteHelp)} <bdi>{email}</bdi>
        </Typography>
      </DialogButton>
    )
  );
}

function ResetAccess({ record: { id, allowed, totp_enabled } }: Props): ReactNode {
  const [t, me, field] = [useText(), useMe(), useNewPassword()];
  if (!allowed?.includes('set_password') || id === me.id) return null;
  const params = { path: { id } };
  return (
    <>
      <DialogButton
        label={t(texts.setPassword)}
        fields={[field]}
        success={commonTexts.edited}
        onSubmit={({ password }) =>
          unwrap(
            api.POST('/api/v1/users/{id}/password', {
              params,
              body: { password: String(password) },
            }),
          )
        }
      />
      {totp_enabled && (
        <DialogButton
          danger
          label={t(texts.removeTotp)}
          success={commonTexts.done}
          onSubmit={() => unwrap(api.POST('/api/v1/users/{id}/totp/disable', { params }))}
        >
          <Typography>{t(texts.removeTotpHelp)}</Typography>
        </DialogButton>
      )}
    </>
  );
}

function AssignRole({ records }: { records: UserRecord[] }): ReactNode {
  const [t, can] = [useText(), useCan()];
  const body = { user_ids: records.map(({ id }) => id) };
  return (
    can('users.update') &&
    can('roles.read') && (
      <DialogButton
        label={t(texts.assignRole)}
        fields={[ROLE]}
        success={commonTexts.done}
        onSubmit={({ role_id }) =>
          unwrap(
            api.POST('/api/v1/roles/{id}/users', {
              params: { path: { id: Number(role_id) } },
              body,
            }),
          )
        }
      />
    )
  );
}
