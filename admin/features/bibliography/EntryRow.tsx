import EditIcon from '@mui/icons-material/EditOutlined';
import {
  Box,
  Button,
  Checkbox,
  FormControlLabel,
  Link,
  MenuItem,
  Stack,
  TextField,
  Typography,
} from '@mui/material';
import { FieldEditor, FieldValue, Ltr, Row, StatusChip, recordPath, useText } from 'makhbar/admin';
import { type Text, type Tone, enumLabel } from 'makhbar/model';
import { type ReactNode, useState } from 'react';
import { achievementField } from '../achievements/public.ts';
import { Byline } from './Byline.tsx';
import { EntryDialog } from './EntryDialog.tsx';
import {
  type Entry,
  type Outcome,
  isSaved,
  linkAuthor,
  obstacleOf,
  signature,
  storedAs,
} from './entries.ts';
import { texts } from './texts.ts';

interface EntryProps {
  entry: Entry;
  ownerId: number | null;
  onChange(changes: Partial<Entry>): void;
}

export function EntryRow({ entry, ownerId, onChange }: EntryProps): ReactNode {
  const t = useText();
  const [isEditing, setEditing] = useState(false);
  const obstacle = obstacleOf(entry, ownerId);
  const isOpen = !isSaved(entry);
  const isCreated = isOpen && !storedAs(entry);
  const title = entry.title || t(texts.untitled);
  const typeField = achievementField('type');
  return (
    <Box
      component="li"
      sx={{
        display: 'flex',
        gap: 1,
        alignItems: 'start',
        px: 1.5,
        py: 1.5,
        borderTop: 1,
        borderColor: 'divider',
      }}
    >
      <Checkbox
        checked={entry.chosen && !obstacle}
        disabled={!isOpen || obstacle !== undefined}
        onChange={(_, chosen) => onChange({ chosen })}
        slotProps={{ input: { 'aria-label': title } }}
      />
      <Box sx={{ flex: 1, minWidth: 0, display: 'flex', flexWrap: 'wrap', gap: 2, pt: 0.75 }}>
        <Stack spacing={0.75} sx={{ flex: '999 1 380px', minWidth: 0, overflowWrap: 'anywhere' }}>
          <Typography sx={{ fontWeight: 600 }}>
            <bdi>{title}</bdi>
          </Typography>
          <Typography variant="body2" color="textSecondary">
            <bdi>{[entry.venue, entry.year, entry.doi].filter(Boolean).join(' · ')}</bdi>
          </Typography>
          <Byline entry={entry} onChange={isCreated ? onChange : undefined} />
          <Findings entry={entry} />
          {isOpen && <Remarks entry={entry} />}
          {isOpen && (obstacle ?? entry.result?.message) && (
            <Typography variant="body2" color="error">
              {obstacle ? t(obstacle) : entry.result?.message}
            </Typography>
          )}
        </Stack>
        <Stack spacing={1.5} sx={{ flex: '1 1 400px', minWidth: 0, alignItems: 'stretch' }}>
          {isCreated && (
            <FieldEditor
              field={typeField}
              label={t(typeField.label)}
              value={entry.type}
              onChange={(type) => onChange({ type: type as number | null })}
            />
          )}
          {obstacle === texts.needsOwner && ownerId && (
            <TextField
              select
              label={t(texts.signsAs)}
              value=""
              onChange={({ target }) =>
                onChange({ authors: linkAuthor(entry.authors, Number(target.value), ownerId) })
              }
            >
              {entry.authors.map((author, at) => (
                <MenuItem key={at} value={at}>
                  <bdi>{signature(author)}</bdi>
                </MenuItem>
              ))}
            </TextField>
          )}
          {isDoubtful(entry) && (
            <FormControlLabel
              label={t(texts.separate)}
              control={
                <Checkbox
                  checked={entry.separate}
                  onChange={(_, separate) =>
                    onChange({ separate, chosen: separate || entry.chosen })
                  }
                />
              }
            />
          )}
          {isCreated && (
            <Row>
              <Button startIcon={<EditIcon />} onClick={() => setEditing(true)}>
                {t(texts.correct)}
              </Button>
            </Row>
          )}
        </Stack>
      </Box>
      {isEditing && (
        <EntryDialog entry={entry} onChange={onChange} onClose={() => setEditing(false)} />
      )}
    </Box>
  );
}

/** It was taken for another work, in the review or when it was saved, and the user may disagree. */
function isDoubtful(entry: Entry): boolean {
  const { known, namesake, repeats, result } = entry;
  if (isSaved(entry)) return result?.outcome === 'unchanged';
  return Boolean(known ?? namesake) || repeats !== null || entry.separate;
}

/** What the user should weigh: the work that this one looks like, and what could not be read. */
function Remarks({ entry }: Pick<EntryProps, 'entry'>): ReactNode {
  const t = useText();
  const stored = entry.known ?? entry.namesake;
  return (
    <>
      {stored && (
        <Typography variant="body2" color="textSecondary">
          {t(entry.known ? texts.looksLike : texts.namesake)} <bdi>{stored.title}</bdi> ·{' '}
          {stored.year} · <FieldValue field={achievementField('type')} value={stored.type} />
        </Typography>
      )}
      {entry.unused?.map(({ field, value }) => (
        <Typography key={field} variant="body2" color="warning">
          {t(texts.unused, { label: achievementField(field).label })} <bdi>{value}</bdi>
        </Typography>
      ))}
    </>
  );
}

const OUTCOMES: Record<Outcome, [Text, Tone]> = {
  created: [texts.created, 'success'],
  joined: [texts.joined, 'success'],
  unchanged: [texts.owned, 'neutral'],
  refused: [texts.refused, 'error'],
};

/** What the registry knows of the work and its journal, and what became of it. */
function Findings({ entry }: Pick<EntryProps, 'entry'>): ReactNode {
  const t = useText();
  const { journal, result } = entry;
  const known = storedAs(entry);
  const stored = entry.known ?? entry.namesake;
  const classes = achievementField('journal_class').enumeration;
  const chip = (text: Text, tone: Tone): ReactNode => <StatusChip label={t(text)} tone={tone} />;
  const linked = result?.id ?? (stored?.readable ? stored.id : undefined);
  return (
    <Row>
      {result && chip(...OUTCOMES[result.outcome])}
      {!result &&
        known &&
        (known.owned ? chip(texts.owned, 'neutral') : chip(texts.willJoin, 'info'))}
      {!result && entry.repeats !== null && !entry.separate && chip(texts.repeated, 'neutral')}
      {journal?.predatory && chip(texts.predatory, 'error')}
      {journal?.class && classes && (
        <StatusChip
          tone="success"
          label={t(texts.journalClass, { name: enumLabel(classes, journal.class) })}
        />
      )}
      {entry.kind === 'article' &&
        !journal?.class &&
        !journal?.predatory &&
        chip(texts.unclassed, 'warning')}
      {journal && (
        <Typography variant="body2" color="textSecondary">
          <bdi>{journal.title}</bdi> · <Ltr>{journal.issn}</Ltr>
        </Typography>
      )}
      {linked && (
        // In another tab, since leaving this page would lose the review.
        <Link href={recordPath('achievements', linked)} target="_blank">
          {t(texts.open)}
        </Link>
      )}
    </Row>
  );
}
