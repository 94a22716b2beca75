import { Box, Card, List, ListItem, ListItemText, Typography } from '@mui/material';
import { RecordLink, Row, type Schemas, StatusChip, useCan, useText } from 'makhbar/admin';
import { type Text, enumLabel, formatDate } from 'makhbar/model';
import type { ReactNode } from 'react';
import { memberPositionEnum } from '../../../model/generated/enums/member_position.ts';
import { EnrolButton } from './EnrolButton.tsx';
import { MemberMenu } from './MemberMenu.tsx';
import { POSITION } from './fields.ts';
import { texts } from './texts.ts';

type Structure = Schemas['LaboratoryStructure'];

interface Props {
  team: Structure['teams'][number];
  laboratoryId: number;
  /** The card shows another day than today. */
  readOnly: boolean;
}

export function TeamCard({ team, laboratoryId, readOnly }: Props): ReactNode {
  const t = useText();
  const isEditable = useCan()('memberships.create') && team.editable && !readOnly;
  return (
    <Card component="section" aria-label={t(team.name)}>
      <Box sx={{ px: 2, py: 1.5, borderBottom: 1, borderColor: 'divider' }}>
        <Row spread>
          <Typography variant="h2">
            <RecordLink resource="teams" id={team.id}>
              <bdi>{t(team.name)}</bdi>
            </RecordLink>
          </Typography>
          <StatusChip label={String(team.members.length)} />
        </Row>
      </Box>
      {team.members.length === 0 && (
        <Typography color="textSecondary" sx={{ px: 2, pt: 2 }}>
          {t(texts.noMember)}
        </Typography>
      )}
      <List dense>
        {team.members.map((member) => (
          <ListItem
            key={member.id}
            secondaryAction={
              isEditable && <MemberMenu member={member} laboratoryId={laboratoryId} />
            }
          >
            <Person person={member}>
              {member.position !== POSITION.member && (
                <StatusChip
                  label={t(enumLabel(memberPositionEnum, member.position))}
                  tone={member.position === POSITION.head ? 'info' : 'neutral'}
                />
              )}
            </Person>
          </ListItem>
        ))}
        {(readOnly ? [] : team.waiting).map((request) => (
          <ListItem key={request.id}>
            <Person person={request} from={texts.askedFrom}>
              <RecordLink resource="memberships" id={request.id}>
                <StatusChip label={t(texts.waiting)} tone="warning" />
              </RecordLink>
            </Person>
          </ListItem>
        ))}
      </List>
      {isEditable && (
        <Box sx={{ px: 1.5, pb: 1.5 }}>
          <EnrolButton teamId={team.id} />
        </Box>
      )}
    </Card>
  );
}

export function Person({
  person,
  from = texts.since,
  children,
}: {
  person: NonNullable<Structure['director']>;
  from?: Text;
  children?: ReactNode;
}): ReactNode {
  const t = useText();
  const since = t(from, { date: formatDate(person.start_date) });
  return (
    <ListItemText
      slotProps={{ primary: { component: 'div' } }}
      primary={
        <Row>
          <RecordLink resource="searchers" id={person.searcher_id}>
            <bdi>{t(person.name)}</bdi>
          </RecordLink>
          {children}
        </Row>
      }
      secondary={person.grade ? `${t(person.grade)} · ${since}` : since}
    />
  );
}
