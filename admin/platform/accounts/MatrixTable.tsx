import { Table, TableBody, TableCell, TableContainer, TableHead, TableRow } from '@mui/material';
import { useCan, useLanguage, useText } from 'makhbar/admin';
import type { ReactNode } from 'react';
import { SCOPES } from './scopes.ts';
import { texts } from './texts.ts';
import type { GrantDraft } from './useGrantDraft.ts';
import type { Privilege } from './usePrivileges.ts';

interface Props {
  privileges: Privilege[];
  draft: GrantDraft;
  isEditable: boolean;
}

// Native boxes, styled from the table: there are over a thousand of them.
const CELLS = {
  maxHeight: '65vh',
  '& td': { textAlign: 'center', borderBottom: 1, borderColor: 'divider' },
  '& td[data-changed=true]': { bgcolor: 'action.selected' },
  '& input': { width: 18, height: 18, verticalAlign: 'middle', accentColor: 'var(--accent)' },
};

export function MatrixTable({ privileges, draft, isEditable }: Props): ReactNode {
  const [t, language, can] = [useText(), useLanguage(), useCan()];
  const subjectOf = ({ subject }: Privilege): string => t(subject);
  const subjects = [...new Set(privileges.map(subjectOf))].sort((a, b) =>
    a.localeCompare(b, language),
  );
  return (
    <TableContainer
      tabIndex={0}
      sx={[CELLS, (theme) => ({ '--accent': theme.palette.primary.main })]}
    >
      <Table stickyHeader aria-label={t(texts.privileges)}>
        <TableHead>
          <TableRow>
            <TableCell>{t(texts.privileges)}</TableCell>
            {SCOPES.map(({ scope, label }) => (
              <TableCell key={scope} align="center" sx={{ width: `${66 / SCOPES.length}%` }}>
                {t(label)}
              </TableCell>
            ))}
          </TableRow>
        </TableHead>
        {subjects.map((subject) => (
          <TableBody key={subject}>
            <TableRow>
              <TableCell
                component="th"
                scope="rowgroup"
                colSpan={SCOPES.length + 1}
                sx={{ fontWeight: 600, bgcolor: 'background.default' }}
              >
                {subject}
              </TableCell>
            </TableRow>
            {privileges
              .filter((privilege) => subjectOf(privilege) === subject)
              .map((privilege) => (
                <PrivilegeRow
                  key={privilege.id}
                  privilege={privilege}
                  draft={draft}
                  disabled={!isEditable || !can(privilege.name)}
                />
              ))}
          </TableBody>
        ))}
      </Table>
    </TableContainer>
  );
}

function PrivilegeRow({
  privilege,
  draft,
  disabled,
}: {
  privilege: Privilege;
  draft: GrantDraft;
  disabled: boolean;
}): ReactNode {
  const t = useText();
  return (
    <TableRow hover>
      <TableCell component="th" scope="row" sx={{ pl: 4 }}>
        {t(privilege.label)}
      </TableCell>
      {SCOPES.map(({ scope, label }) => {
        const grant = { privilege_id: privilege.id, scope };
        const isOffered = (privilege.scopes as string[]).includes(scope) || draft.has(grant);
        return (
          <td key={scope} data-changed={draft.isChanged(grant)}>
            {isOffered && (
              <input
                type="checkbox"
                aria-label={`${t(privilege.subject)} ${t(privilege.label)}, ${t(label)}`}
                checked={draft.has(grant)}
                disabled={disabled}
                onChange={() => draft.toggle(grant)}
              />
            )}
          </td>
        );
      })}
    </TableRow>
  );
}
