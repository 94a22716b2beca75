import DownloadIcon from '@mui/icons-material/FileDownloadOutlined';
import { Box, Button, Card, Stack } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import {
  EmptyState,
  Loaded,
  Ltr,
  Money,
  Panel,
  Row,
  type Schemas,
  SimpleTable,
  api,
  download,
  unwrap,
  useAction,
  useKept,
  useText,
} from 'makhbar/admin';
import { fill } from 'makhbar/model';
import type { ReactNode } from 'react';
import { FIGURES, FigureTiles, UsageBar } from './Figures.tsx';
import { queryOf } from './paths.ts';
import { texts } from './texts.ts';
import { YearPicker, usualYear } from './years.tsx';

type Year = Schemas['BudgetStatement']['years'][number];
export type Line = Year['lines'][number];

export type Subject = Partial<
  Record<
    'contract_id' | 'laboratory_id' | 'project_id' | 'mixed_team_id' | 'manifestation_id',
    number
  >
>;

interface Props {
  subject: Subject;
  /** Offered even while they have no entry. */
  years?: number[];
  /** Shown first, instead of the year closest to today. */
  firstYear?: number;
  actions?(year: number, lines: Line[]): ReactNode;
}

/** One year by chapter, or all of them. The tiles, the tables and the downloads follow that choice. */
export function Statement({ subject, years: offered = [], firstYear, actions }: Props): ReactNode {
  const t = useText();
  const [chosen, setChosen] = useKept<number | null | undefined>(
    `statement ${JSON.stringify(subject)} ${firstYear}`,
    firstYear,
  );
  const query = useQuery({
    queryKey: ['budget-statement', subject],
    queryFn: () => unwrap(api.GET('/api/v1/budget/statement', { params: { query: subject } })),
  });
  return (
    <Loaded query={query}>
      {(statement) => {
        const years = [...offered, ...statement.years.map(({ year }) => year)];
        const year = chosen === undefined ? usualYear(years) : chosen;
        const shown = statement.years.filter((one) => year === null || one.year === year);
        const [first] = shown;
        return (
          <Stack spacing={2}>
            <Row spread>
              <YearPicker
                years={years}
                year={year}
                onChange={setChosen}
                onAll={() => setChosen(null)}
              />
              <Row>
                {year !== null && actions?.(year, first?.lines ?? [])}
                {first && <Downloads query={{ ...subject, year }} />}
              </Row>
            </Row>
            {first ? (
              <FigureTiles figures={year === null ? statement.total : first.total} />
            ) : (
              <Card>
                <EmptyState title={t(texts.noEntry)} help={t(texts.noEntryHelp)} />
              </Card>
            )}
            {shown.map((one) => (
              <Panel key={one.year} flush title={`${t(texts.year)} ${one.year}`}>
                <ChapterTable {...one} />
              </Panel>
            ))}
          </Stack>
        );
      }}
    </Loaded>
  );
}

function ChapterTable({ lines, total }: Year): ReactNode {
  const t = useText();
  const weight = ({ is_leaf: isLeaf }: Line): number => (isLeaf ? 400 : 600);
  return (
    <SimpleTable<Line>
      label={t(texts.statement)}
      rows={[
        ...lines,
        { ...total, chapter_id: 0, code: '', name: fill(texts.total), depth: 0, is_leaf: false },
      ]}
      columns={[
        {
          title: t(texts.chapter),
          render: (line) => (
            <Box
              sx={{
                paddingInlineStart: line.depth * 2.5,
                fontWeight: weight(line),
                whiteSpace: 'nowrap',
              }}
            >
              <Ltr>{line.code}</Ltr> {t(line.name)}
            </Box>
          ),
        },
        ...FIGURES.map((name) => ({
          title: t(texts[name]),
          numeric: true,
          render: (line: Line) => (
            <Box sx={{ fontWeight: weight(line) }}>
              <Money amount={line[name]} thousands />
            </Box>
          ),
        })),
        { title: t(texts.used), render: (line) => <UsageBar figures={line} /> },
      ]}
    />
  );
}

function Downloads({ query }: { query: Subject & { year: number | null } }): ReactNode {
  const t = useText();
  const save = useAction((format: string) =>
    download(`/api/v1/budget/statement/export?${queryOf({ ...query, format })}`),
  );
  return (['pdf', 'xlsx'] as const).map((format) => (
    <Button
      key={format}
      startIcon={<DownloadIcon />}
      loading={save.isPending && save.variables === format}
      onClick={() => save.mutate(format)}
    >
      {t(texts[format])}
    </Button>
  ));
}
