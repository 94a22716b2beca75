import {
  Alert,
  Checkbox,
  MenuItem,
  Select,
  Stack,
  Table,
  TableBody,
  TableCell,
  TableContainer,
  TableHead,
  TableRow,
  Typography,
} from '@mui/material';
import { type Values, inWords } from 'makhbar/model';
import { type ReactNode, useState } from 'react';
import { useText } from '../../core/i18n/useText.ts';
import type { Outline } from '../api.ts';
import { english } from '../english.tsx';
import { valuesOf, withKey } from '../json.ts';
import { useProblem } from '../meta/context.ts';
import { ADD } from '../meta/frames.tsx';
import { texts } from '../texts.ts';
import { useWorkbench } from '../workbench.tsx';
import { NameButton } from './NameDialog.tsx';

interface Props {
  entity: Outline['entities'][number];
  grants: Values;
  onChange(grants?: Values): void;
}

const FIRST_COLUMN = {
  position: 'sticky',
  insetInlineStart: 0,
  zIndex: 1,
  minWidth: 170,
  bgcolor: 'background.paper',
};

/** Each role's default rights: an action to a row, a role to a column, and the scopes in the cell. */
export function GrantMatrix({ entity, grants, onChange }: Props): ReactNode {
  const [t, { outline }] = [useText(), useWorkbench()];
  const [added, setAdded] = useState<string[]>([]);
  const problem = useProblem(['x-grants']);
  const known = outline?.roles.filter(({ code }) => code !== 'superadmin') ?? [];
  const roles = [...new Set([...known.map(({ code }) => code), ...Object.keys(grants), ...added])];
  // A right that outlives its step stays in sight, so that it can be taken back.
  const actions = [
    ...new Set(
      [entity.actions, ...Object.values(grants)].flatMap((held) => Object.keys(valuesOf(held))),
    ),
  ];
  const roleName = (code: string): string => {
    const label = known.find((role) => role.code === code)?.label;
    return label ? t(label) : inWords(code);
  };
  const actionName = (action: string): string =>
    entity.actions[action] ? t(entity.actions[action]) : action;
  function grant(role: string, action: string, scopes: string[]): void {
    const orNothing = (value: Values): Values | undefined =>
      Object.keys(value).length > 0 ? value : undefined;
    const held = withKey(grants[role], action, scopes.length > 1 ? scopes : scopes[0]);
    if (!added.includes(role)) setAdded([...added, role]);
    onChange(orNothing(withKey(grants, role, orNothing(held))));
  }
  return (
    <Stack spacing={1.5} useFlexGap>
      <Typography color="textSecondary">{t(texts.grantsHelp)}</Typography>
      {problem && <Alert severity="error">{english(problem)}</Alert>}
      <TableContainer>
        <Table aria-label={t(texts.rights)} sx={{ width: 'auto' }}>
          <TableHead>
            <TableRow>
              <TableCell sx={FIRST_COLUMN}>{t(texts.action)}</TableCell>
              {roles.map((role) => (
                <TableCell key={role} align="center" sx={{ whiteSpace: 'normal' }}>
                  {roleName(role)}
                </TableCell>
              ))}
            </TableRow>
          </TableHead>
          <TableBody>
            {actions.map((action) => (
              <TableRow key={action}>
                <TableCell component="th" scope="row" sx={FIRST_COLUMN}>
                  {actionName(action)}
                </TableCell>
                {roles.map((role) => (
                  <TableCell key={role} align="center" sx={{ py: 0.5 }}>
                    <Scopes
                      label={`${roleName(role)}: ${actionName(action)}`}
                      offered={[...entity.scopes, 'all']}
                      held={[valuesOf(grants[role])[action] ?? []].flat().map(String)}
                      onChange={(scopes) => grant(role, action, scopes)}
                    />
                  </TableCell>
                ))}
              </TableRow>
            ))}
          </TableBody>
        </Table>
      </TableContainer>
      <NameButton
        title={t(texts.addRole)}
        button={ADD}
        taken={[...roles, 'superadmin']}
        onDone={({ name }) => setAdded([...added, name])}
      />
    </Stack>
  );
}

function Scopes({
  label,
  offered,
  held,
  onChange,
}: {
  label: string;
  offered: string[];
  held: string[];
  onChange(scopes: string[]): void;
}): ReactNode {
  const [t, { outline }] = [useText(), useWorkbench()];
  const scopes = [...new Set([...offered, ...held])];
  const nameOf = (scope: string): string =>
    outline?.scopes[scope] ? t(outline.scopes[scope]) : scope;
  if (scopes.length === 1)
    return (
      <Checkbox
        size="small"
        checked={held.length > 0}
        onChange={(_, on) => onChange(on ? scopes : [])}
        slotProps={{ input: { 'aria-label': label } }}
      />
    );
  return (
    <Select
      multiple
      displayEmpty
      size="small"
      value={held}
      onChange={({ target }) => onChange([target.value].flat())}
      renderValue={(chosen) => chosen.map(nameOf).join(', ') || '—'}
      slotProps={{ input: { 'aria-label': label } }}
      sx={{ width: 140, fontSize: 'inherit' }}
    >
      {scopes.map((scope) => (
        <MenuItem key={scope} value={scope}>
          {nameOf(scope)}
        </MenuItem>
      ))}
    </Select>
  );
}
