import { Stack, Typography } from '@mui/material';
import {
  Ltr,
  Money,
  RecordLink,
  Row,
  type SimpleColumn,
  StatusChip,
  useLanguage,
  useText,
} from 'makhbar/admin';
import { formatNumber } from 'makhbar/model';
import type { ReactNode } from 'react';
import { OpinionMark } from './OpinionMark.tsx';
import type { Ranked } from './ranked.ts';
import { texts } from './texts.ts';

/** The rank and mean, the demand, its applicant, each expert's opinion, and the amount asked for. */
export function useRankingColumns(
  rows: Ranked[],
  merit: 'score' | 'points',
): SimpleColumn<Ranked>[] {
  const [t, language] = [useText(), useLanguage()];
  const seats = Math.max(0, ...rows.map(({ opinions }) => opinions.length));
  return [
    {
      title: t(texts.rank),
      render: ({ rank, [merit]: mean }) => (
        <>
          <b>{rank}</b>
          <Detail title={t(texts.mean)}>{mean != null && formatNumber(mean, language)}</Detail>
        </>
      ),
    },
    { title: t(texts.demand), render: (row) => <Title row={row} /> },
    {
      title: t(texts.applicant),
      render: ({ applicant, establishment }) => (
        <>
          <bdi>{t(applicant)}</bdi>
          <Detail>{establishment && t(establishment)}</Detail>
        </>
      ),
    },
    ...Array.from({ length: seats }, (_, seat) => ({
      title: t(texts.opinion, { seat: seat + 1 }),
      render: ({ opinions: { [seat]: opinion } }: Ranked) =>
        opinion && (
          <>
            <OpinionMark opinion={opinion} />
            <Detail>{opinion.text}</Detail>
          </>
        ),
    })),
    {
      title: t(texts.requested),
      numeric: true,
      render: ({ requested_amount, cumulative }) =>
        requested_amount && (
          <>
            <Money amount={requested_amount} thousands />
            {cumulative && (
              <Typography variant="body2" color="textSecondary">
                {t(texts.cumulative)}
                <br />
                <Money amount={cumulative} thousands />
              </Typography>
            )}
          </>
        ),
    },
  ];
}

function Title({ row }: { row: Ranked }): ReactNode {
  const t = useText();
  const { id, number, display, programme, fits, split_tie, disagreement } = row;
  return (
    <Stack sx={{ minWidth: 160, alignItems: 'flex-start' }}>
      <RecordLink resource="demands" id={id}>
        <bdi>{t(display)}</bdi>
      </RecordLink>
      <Typography variant="body2" color="textSecondary">
        <Ltr>{number}</Ltr>
      </Typography>
      <Detail>{programme && t(programme)}</Detail>
      <Row>
        {disagreement && <StatusChip tone="warning" label={t(texts.disagreement)} />}
        {split_tie && <StatusChip tone="warning" label={t(texts.tied)} />}
        {!fits && !split_tie && <StatusChip tone="error" label={t(texts.overEnvelope)} />}
      </Row>
    </Stack>
  );
}

/** Two lines at most, in small type. */
function Detail({ title, children }: { title?: string; children: ReactNode }): ReactNode {
  return (
    <Typography
      variant="body2"
      color="textSecondary"
      title={title}
      dir="auto"
      sx={{
        width: 'fit-content',
        display: '-webkit-box',
        WebkitBoxOrient: 'vertical',
        WebkitLineClamp: 2,
        overflow: 'hidden',
      }}
    >
      {children}
    </Typography>
  );
}
