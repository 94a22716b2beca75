import { Alert, Box, Button, Card, FormControlLabel, Switch, TextField } from '@mui/material';
import {
  EmptyState,
  Loaded,
  Row,
  type Schemas,
  api,
  commonTexts,
  unwrap,
  useAction,
  useCan,
  useReload,
  useText,
} from 'makhbar/admin';
import { fold } from 'makhbar/model';
import { type ReactNode, useDeferredValue, useState } from 'react';
import type { RoleRecord } from '../../../model/generated/entities/role.ts';
import { MatrixTable } from './MatrixTable.tsx';
import { SCOPES } from './scopes.ts';
import { texts } from './texts.ts';
import { useGrantDraft } from './useGrantDraft.ts';
import { type Privilege, usePrivileges } from './usePrivileges.ts';

/** What a role may do: a row for each privilege, a column for each scope. */
export function PrivilegeMatrix({ record }: { record: RoleRecord }): ReactNode {
  const [t, can] = [useText(), useCan()];
  const query = usePrivileges(can('privileges.read'));
  if (record.code === 'superadmin')
    return <Alert severity="info">{t(texts.holdsEverything)}</Alert>;
  if (!can('privileges.read')) return <Alert severity="info">{t(commonTexts.restricted)}</Alert>;
  return (
    <Loaded query={query}>
      {(privileges) => <MatrixEditor role={record} privileges={privileges} />}
    </Loaded>
  );
}

function MatrixEditor({
  role,
  privileges,
}: {
  role: RoleRecord;
  privileges: Privilege[];
}): ReactNode {
  const [t, reload] = [useText(), useReload()];
  const draft = useGrantDraft(role);
  const [typed, setTyped] = useState('');
  const [heldOnly, setHeldOnly] = useState(role.grants.length > 0);
  const search = fold(useDeferredValue(typed).trim());
  const save = useAction(async () => {
    const body = { grants: draft.grants, version: role.version } as Schemas['RoleInput'];
    await unwrap(
      api.PUT('/api/v1/roles/{id}', { params: { path: { id: role.id } }, body }),
    ).finally(reload);
    draft.reset();
  }, commonTexts.edited);
  const isHeld = ({ id }: Privilege): boolean =>
    SCOPES.some(
      ({ scope }) =>
        draft.has({ privilege_id: id, scope }) || draft.isChanged({ privilege_id: id, scope }),
    );
  const shown = privileges.filter((privilege) =>
    search
      ? fold(`${t(privilege.subject)} ${t(privilege.label)} ${privilege.name}`).includes(search)
      : !heldOnly || isHeld(privilege),
  );
  const isEditable = role.allowed?.includes('update') === true;
  return (
    <Card>
      <Box sx={{ p: 2 }}>
        <Row spread>
          <Row>
            <TextField
              label={t(commonTexts.search)}
              type="search"
              value={typed}
              onChange={(event) => setTyped(event.target.value)}
              sx={{ width: 240 }}
            />
            <FormControlLabel
              sx={{ ml: 0 }}
              disabled={search !== ''}
              label={t(texts.heldOnly)}
              control={
                <Switch
                  checked={heldOnly && !search}
                  onChange={(_, checked) => setHeldOnly(checked)}
                />
              }
            />
          </Row>
          {isEditable && (
            <Row>
              {draft.changes > 0 && (
                <Button onClick={draft.reset}>{t(texts.undo, { count: draft.changes })}</Button>
              )}
              <Button
                variant="contained"
                disabled={draft.changes === 0}
                loading={save.isPending}
                onClick={() => save.mutate()}
              >
                {t(commonTexts.save)}
              </Button>
            </Row>
          )}
        </Row>
      </Box>
      {shown.length === 0 ? (
        <EmptyState title={t(commonTexts.noResult)} />
      ) : (
        <MatrixTable privileges={shown} draft={draft} isEditable={isEditable} />
      )}
    </Card>
  );
}
