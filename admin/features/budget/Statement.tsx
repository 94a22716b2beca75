import DownloadIcon from '@mui/icons-material/FileDownloadOutlined';
import { Box, Button, Card, Stack, Typography } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import {
  EmptyState,
  Loaded,
  Ltr,
  Money,
  Row,
  type Schemas,
  SimpleTable,
  api,
  download,
  unwrap,
  useAction,
  useText,
} from 'makhbar/admin';
import { fill } from 'makhbar/model';
import { type ReactNode, useState } from 'react';
import { FIGURES, FigureTiles, UsageBar } from './Figures.tsx';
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
  actions?(year: number, lines: Line[]): ReactNode;
}

/** The figures of all years together, then one year by chapter. */
export function Statement({ subject, years: offered = [], actions }: Props): ReactNode {
  const t = useText();
  const [chosen, setChosen] = useState<number>();
  const query = useQuery({
    queryKey: ['budget-statement', subject],
    queryFn: () => unwrap(api.GET('/api/v1/budget/statement', { params: { query: subject } })),
  });
  return (
    <Loaded query={query}>
      {(statement) => {
        const years = [...offered, ...statement.years.map(({ year }) => year)];
        const year = chosen ?? usualYear(years);
        const shown = statement.years.find((one) => one.year === year);
        return (
          <Stack spacing={2}>
            <Typography variant="h3" component="h2">
              {t(texts.allYears)}
            </Typography>
            <FigureTiles figures={statement.total} />
            <Typography variant="h3" component="h2">
              {t(texts.byYear)}
            </Typography>
            <Card>
              <Box sx={{ p: 1.5 }}>
                <Row spread>
                  <YearPicker years={years} year={year} onChange={setChosen} />
                  <Row>
                    {actions?.(year, shown?.lines ?? [])}
                    {statement.years.length > 0 && <Downloads subject={subject} />}
                  </Row>
                </Row>
              </Box>
              {shown ? (
                <ChapterTable {...shown} />
              ) : (
                <EmptyState title={t(texts.noEntry)} help={t(texts.noEntryHelp)} />
              )}
            </Card>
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

function Downloads({ subject }: { subject: Subject }): ReactNode {
  const t = useText();
  const parameters = Object.entries(subject)
    .map(([name, id]) => `&${name}=${id}`)
    .join('');
  const save = useAction((format: string) =>
    download(`/api/v1/budget/statement/export?format=${format}${parameters}`),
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
