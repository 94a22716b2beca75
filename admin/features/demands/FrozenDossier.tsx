import { Box, Stack } from '@mui/material';
import { Facts, FileLink, Panel, Prose, type Schemas, SimpleTable, useText } from 'makhbar/admin';
import type { Label } from 'makhbar/model';
import type { ReactNode } from 'react';

type Entry = Schemas['DossierEntry'];

const SHORT_TEXT = 60;

/** A dossier as it was filed. */
export function FrozenDossier({ parts }: Pick<Schemas['FrozenDossier'], 'parts'>): ReactNode {
  const t = useText();
  return (
    <Stack spacing={2}>
      {parts.map(({ title, entries }, index) => (
        <Panel key={index} title={t(title)}>
          <Entries entries={entries} />
        </Panel>
      ))}
    </Stack>
  );
}

export function Entries({ entries }: { entries: Entry[] }): ReactNode {
  const t = useText();
  return (
    <Facts
      facts={entries.map((entry) => ({
        label: t(entry.label),
        value: <EntryValue entry={entry} />,
        wide: !entry.text || entry.text.fr.length > SHORT_TEXT,
      }))}
    />
  );
}

function EntryValue({ entry }: { entry: Entry }): ReactNode {
  const t = useText();
  const { label, text, table, files } = entry;
  if (text)
    return (
      <Box sx={{ display: 'inline-block' }}>
        <Prose>{t(text)}</Prose>
      </Box>
    );
  if (!table)
    return (
      <Stack sx={{ alignItems: 'flex-start' }}>
        {files?.map((file) => (
          <FileLink key={file.id} file={file} />
        ))}
      </Stack>
    );
  const columns = table.columns.map((title, index) => ({
    title: t(title),
    render: (row: Label[]) => row[index] && <bdi>{t(row[index])}</bdi>,
  }));
  return <SimpleTable label={t(label)} columns={columns} rows={table.rows} />;
}
