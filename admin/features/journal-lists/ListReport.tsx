import { Alert, Box, Stack, Typography } from '@mui/material';
import { Row, type Schemas, SimpleTable, StatusChip, useText } from 'makhbar/admin';
import { enumLabel, findField } from 'makhbar/model';
import type { ReactNode } from 'react';
import { journalRankingModel } from '../../../model/generated/entities/journal_ranking.ts';
import { texts } from './texts.ts';

export type Report = Schemas['JournalListReport'];

export function ListReport({
  report,
  children,
}: {
  report: Report;
  children?: ReactNode;
}): ReactNode {
  const t = useText();
  const { created, updated, unchanged, refused, new_journals, dropped, unflagged } = report;
  const classes = findField(journalRankingModel, 'class')?.enumeration;
  return (
    <Stack spacing={1.5}>
      <Alert severity={refused > 0 ? 'warning' : 'success'}>
        {t(texts.counts, { created, updated, unchanged, refused, new_journals })}
      </Alert>
      {dropped > 0 && <Alert severity="warning">{t(texts.dropped, { dropped })}</Alert>}
      {unflagged > 0 && <Alert severity="warning">{t(texts.unflagged, { unflagged })}</Alert>}
      <Row spread>
        <Row>
          {classes &&
            report.classes.map((one) => (
              <StatusChip
                key={one.class}
                tone="info"
                label={`${t(enumLabel(classes, one.class))} · ${one.count}`}
              />
            ))}
        </Row>
        {children}
      </Row>
      <Typography variant="body2" color="textSecondary">
        <bdi>{report.first_titles.join(' · ')}</bdi>
      </Typography>
      {report.ignored_columns.length > 0 && (
        <Typography variant="body2" color="textSecondary">
          {t(texts.ignored)} <bdi>{report.ignored_columns.join(', ')}</bdi>
        </Typography>
      )}
      {refused > 0 && (
        <Box sx={{ maxHeight: 240, overflow: 'auto' }}>
          <SimpleTable
            label={t(texts.errors)}
            rows={report.errors}
            columns={[
              { title: t(texts.row), render: ({ row }) => row },
              { title: t(texts.column), render: ({ column }) => <bdi>{column}</bdi> },
              { title: t(texts.problem), render: ({ message }) => message },
            ]}
          />
        </Box>
      )}
    </Stack>
  );
}
