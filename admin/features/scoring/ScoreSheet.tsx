import ExpandIcon from '@mui/icons-material/ExpandMoreOutlined';
import { Accordion, AccordionDetails, AccordionSummary, Box, Typography } from '@mui/material';
import { EmptyState, Panel, type Schemas, useText } from 'makhbar/admin';
import { enumLabel, formatDate, joinLabels } from 'makhbar/model';
import type { ReactNode } from 'react';
import { evaluationGridEnum } from '../../../model/generated/enums/evaluation_grid.ts';
import { Points, ScoreLines } from './ScoreLines.tsx';
import { texts } from './texts.ts';

export type Sheet = Schemas['ScoreSheet'];

/** A score, live or frozen. Every total opens into its sections, and each section into its lines. */
export function ScoreSheet({ sheet }: { sheet: Sheet }): ReactNode {
  const t = useText();
  const { from, to, grid, earlier_grids = [], total, own, teams, lines } = sheet;
  const grids = [...earlier_grids, grid];
  const linesOf = (team: number | null): Sheet['lines'] =>
    lines.filter(({ team_id }) => team_id === team);
  const sectionsOf = ({ sections }: Sheet['own'], team: number | null): ReactNode =>
    sections.map(({ section, total: subtotal }) => {
      const title = t(enumLabel(evaluationGridEnum, section));
      const itemised = linesOf(team).filter((line) => line.section === section);
      return (
        <Total key={section} title={title} total={subtotal} count={itemised.length}>
          <ScoreLines label={title} lines={itemised} grids={grids} />
        </Total>
      );
    });
  const parts = [{ id: null, name: texts.own, ...own }, ...teams];
  return (
    <Panel
      flush
      title={t(texts.basis, {
        from: formatDate(from),
        to: formatDate(to),
        grid: joinLabels(grids.map(({ name }) => name)),
      })}
      actions={
        <Typography sx={{ fontWeight: 700, fontSize: '1.25rem' }}>
          {t(texts.total)} <Points value={total} />
        </Typography>
      }
    >
      {lines.length === 0 && <EmptyState title={t(texts.nothing)} />}
      {teams.length === 0 || lines.length === 0
        ? sectionsOf(own, null)
        : parts.map((part) => (
            <Total
              key={part.id}
              strong
              title={t(part.name)}
              total={part.total}
              count={linesOf(part.id).length}
            >
              <Box sx={{ paddingInlineStart: { sm: 3 } }}>{sectionsOf(part, part.id)}</Box>
            </Total>
          ))}
    </Panel>
  );
}

function Total({
  title,
  total,
  count,
  strong,
  children,
}: {
  title: string;
  total: number;
  count: number;
  strong?: boolean;
  children: ReactNode;
}): ReactNode {
  const t = useText();
  return (
    <Accordion
      disableGutters
      square
      elevation={0}
      slotProps={{ transition: { unmountOnExit: true } }}
      sx={{ border: 0, borderTop: 1, borderColor: 'divider', '&::before': { display: 'none' } }}
    >
      <AccordionSummary expandIcon={<ExpandIcon />} sx={{ gap: 1 }}>
        <Typography component="span" sx={{ flex: 1, fontWeight: strong ? 600 : undefined }}>
          <bdi>{title}</bdi>
        </Typography>
        <Typography component="span" color="textSecondary" sx={{ mx: 2, whiteSpace: 'nowrap' }}>
          {t(texts.lines, { count })}
        </Typography>
        <Typography component="span" sx={{ fontWeight: 600, minWidth: 70, textAlign: 'end' }}>
          <Points value={total} />
        </Typography>
      </AccordionSummary>
      <AccordionDetails sx={{ p: 0 }}>{children}</AccordionDetails>
    </Accordion>
  );
}
