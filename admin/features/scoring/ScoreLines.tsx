import { Typography } from '@mui/material';
import {
  Ltr,
  RecordLink,
  Row,
  type Schemas,
  SimpleTable,
  StatusChip,
  useLanguage,
  useText,
} from 'makhbar/admin';
import { type Label, enumLabel, formatNumber } from 'makhbar/model';
import type { ReactNode } from 'react';
import { webCriterionEnum } from '../../../model/generated/enums/web_criterion.ts';
import { Share, typeOf } from '../achievements/public.ts';
import { ClassChip } from '../journals/public.ts';
import { texts } from './texts.ts';

type Grid = Schemas['ScoreSheet']['grid'];
type Line = Schemas['ScoreSheet']['lines'][number];

export function ScoreLines({
  label,
  lines,
  grids,
}: {
  label: string;
  lines: Line[];
  grids: Grid[];
}): ReactNode {
  const t = useText();
  return (
    <SimpleTable
      label={label}
      rows={lines}
      columns={[
        { title: t(texts.activity), render: (line) => <Activity line={line} grids={grids} /> },
        { title: t(texts.year), render: ({ year }) => year },
        {
          title: t(texts.members),
          render: ({ authors }) =>
            authors.map(({ searcher_id, name, share }) => (
              <div key={searcher_id}>
                <RecordLink resource="searchers" id={searcher_id}>
                  <bdi>{t(name)}</bdi>
                </RecordLink>{' '}
                <Share value={share} />
              </div>
            )),
        },
        {
          title: t(texts.points),
          numeric: true,
          render: ({ points }) => <Points value={points} />,
        },
        {
          title: t(texts.quantity),
          numeric: true,
          render: ({ achievement_id, quantity }) =>
            achievement_id === null ? quantity : <Share value={quantity} />,
        },
        {
          title: t(texts.score),
          numeric: true,
          render: ({ score }) => (
            <b>
              <Points value={score} />
            </b>
          ),
        },
      ]}
    />
  );
}

export function Points({ value }: { value: number }): ReactNode {
  return <Ltr>{formatNumber(value, useLanguage(), 2)}</Ltr>;
}

/** The name of an achievement type or of a web criterion. */
function scoredTypeLabel(type: number): Label {
  return typeOf(type)?.label ?? enumLabel(webCriterionEnum, type);
}

function Activity({ line, grids }: { line: Line; grids: Grid[] }): ReactNode {
  const t = useText();
  const title = <bdi>{line.title}</bdi>;
  const grid = grids.find(({ id }) => id === line.grid_id) ?? grids.at(-1);
  const ceiling = grid?.points.find(({ type }) => type === line.type)?.ceiling ?? Infinity;
  return (
    <>
      {line.achievement_id === null ? (
        title
      ) : (
        <RecordLink resource="achievements" id={line.achievement_id}>
          {title}
        </RecordLink>
      )}
      <Row>
        <Typography variant="body2" color="textSecondary">
          {t(scoredTypeLabel(line.type))}
        </Typography>
        {line.type !== line.declared_type && (
          <StatusChip
            tone="warning"
            label={t(texts.reclassified, { type: scoredTypeLabel(line.declared_type) })}
          />
        )}
        {grid && grids.length > 1 && <StatusChip label={t(grid.name)} />}
        {line.predatory && <ClassChip predatory />}
        {line.rejected && <StatusChip tone="error" label={t(texts.rejected)} />}
        {line.points * line.quantity > ceiling && <StatusChip label={t(texts.capped)} />}
      </Row>
    </>
  );
}
