import { Box, Stack, Typography } from '@mui/material';
import { Columns, FieldEditor, Row, StatusChip, useText } from 'makhbar/admin';
import type { Field } from 'makhbar/model';
import type { ReactNode } from 'react';
import { get, useController } from 'react-hook-form';
import {
  type AchievementTypesEntry,
  achievementTypesCatalogue,
} from '../../../model/generated/catalogues/achievement_types.ts';
import { evaluationGridCatalogue } from '../../../model/generated/catalogues/evaluation_grid.ts';
import type { GridRecord } from '../../../model/generated/entities/grid.ts';
import { Points } from './ScoreLines.tsx';
import { texts } from './texts.ts';

export function GridPoints({ record }: { record: GridRecord }): ReactNode {
  const t = useText();
  return (
    <BySection>
      {({ code, label }) => (
        <Box
          sx={{
            display: 'flex',
            justifyContent: 'space-between',
            gap: 2,
            pb: 1,
            borderBottom: 1,
            borderColor: 'divider',
          }}
        >
          <span>{t(label)}</span>
          <b>
            <Points value={record.points.find(({ type }) => type === code)?.points ?? 0} />
          </b>
        </Box>
      )}
    </BySection>
  );
}

/** One box for each type. A type left empty earns nothing. */
export function GridPointsInput({ field }: { field: Field }): ReactNode {
  const t = useText();
  const {
    field: { value, onChange },
    fieldState: { error },
  } = useController({ name: field.name });
  const rows = value as { type: number; points: unknown }[];
  const column = field.fields?.find(({ name }) => name === 'points') as Field;
  function price(type: number, points: unknown): void {
    const others = rows.filter((row) => row.type !== type);
    onChange(
      points === null ? others : [...others, { type, points }].sort((a, b) => a.type - b.type),
    );
  }
  return (
    <BySection>
      {({ code, label }) => {
        const at = rows.findIndex(({ type }) => type === code);
        const message: string | undefined = get(error, `${at}.points.message`);
        return (
          <FieldEditor
            field={column}
            label={t(label)}
            value={rows[at]?.points ?? null}
            onChange={(points) => price(code, points)}
            error={Boolean(message)}
            helperText={message}
          />
        );
      }}
    </BySection>
  );
}

function BySection({
  children: render,
}: {
  children(type: AchievementTypesEntry): ReactNode;
}): ReactNode {
  const t = useText();
  return (
    <Stack spacing={4} sx={{ mt: 1 }}>
      {evaluationGridCatalogue
        .filter(({ families }) => families.length > 0)
        .map((section) => (
          <Stack key={section.code} spacing={2} component="section">
            <Row>
              <Typography variant="h2">{t(section.label)}</Typography>
              <StatusChip label={t(section.for === 0 ? texts.forLaboratory : texts.forTeams)} />
            </Row>
            <Columns min={400} gutter={8}>
              {achievementTypesCatalogue
                .filter((type) => type.section === section.code)
                .map((type) => (
                  <div key={type.code}>{render(type)}</div>
                ))}
            </Columns>
          </Stack>
        ))}
    </Stack>
  );
}
