import { Button, Stack, Typography } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import {
  FieldValue,
  Panel,
  Row,
  StatusChip,
  api,
  unwrap,
  useAction,
  useCan,
  useText,
} from 'makhbar/admin';
import { type Field, findField } from 'makhbar/model';
import type { ReactNode } from 'react';
import type { DemandRecord } from '../../../model/generated/entities/demand.ts';
import { demandMemberModel } from '../../../model/generated/entities/demand_member.ts';
import { texts } from './texts.ts';

const ANSWER = findField(demandMemberModel, 'status') as Field;

/** Where each named member's answer stands, in a call that asks for them. */
export function Members({ record: { id, allowed } }: { record: DemandRecord }): ReactNode {
  const t = useText();
  const params = { path: { id } };
  const { data: members = [] } = useQuery({
    queryKey: ['demands', 'members', id],
    queryFn: () => unwrap(api.GET('/api/v1/demands/{id}/members', { params })),
    enabled: useCan()('demand-members.read'),
  });
  const invite = useAction(
    () => unwrap(api.POST('/api/v1/demands/{id}/invite-members', { params })),
    texts.membersInvited,
  );
  if (members.length === 0) return null;
  const count = members.filter(({ status }) => status === null).length;
  const button = count > 0 && allowed?.includes('update') && (
    <Button variant="contained" loading={invite.isPending} onClick={() => invite.mutate()}>
      {t(texts.inviteMembers, { count })}
    </Button>
  );
  return (
    <div data-field="members">
      <Panel title={t(texts.members)} actions={button}>
        <Stack component="ul" spacing={1.5} sx={{ m: 0, p: 0, listStyle: 'none' }}>
          {members.map(({ searcher_id, name, status, note, has_account }) => (
            <li key={searcher_id}>
              <Row spread>
                <bdi>{t(name)}</bdi>
                {status ? (
                  <FieldValue field={ANSWER} value={status} />
                ) : (
                  <StatusChip tone="neutral" label={t(texts.notInvited)} />
                )}
              </Row>
              <Typography variant="body2" color="textSecondary">
                {status === 'declined' && <bdi>{note}</bdi>}
                {!has_account && t(texts.mustRegister)}
              </Typography>
            </li>
          ))}
        </Stack>
      </Panel>
    </div>
  );
}
