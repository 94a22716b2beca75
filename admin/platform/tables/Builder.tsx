import { Box, Stack } from '@mui/material';
import {
  Boundary,
  Choice,
  DialogButton,
  EmptyState,
  FieldEditor,
  Page,
  Panel,
  callJson,
  commonTexts,
  recordPath,
  useBlueprint,
  useCan,
  useMe,
  useText,
} from 'makhbar/admin';
import { type Field, type Values, fill, findField } from 'makhbar/model';
import type { ReactNode } from 'react';
import { useDataProvider } from 'react-admin';
import { useNavigate } from 'react-router-dom';
import {
  type SavedTableRecord,
  savedTableModel,
} from '../../../model/generated/entities/saved_table.ts';
import { Downloads, exportTable } from './Downloads.tsx';
import { Settings } from './Settings.tsx';
import TableView from './TableView.tsx';
import { texts } from './texts.ts';
import { BLANK, type Draft, useTableDraft } from './useTableDraft.ts';
import type { ChartKind, Definition } from './useTable.ts';

const CHART = findField(savedTableModel, 'chart') as Field;

export function draftOf({ definition, chart }: SavedTableRecord): Draft {
  return { ...(definition as Definition), chart };
}

/** Builds a new table, or changes a saved one. The figures follow each choice. */
export default function Builder({ record }: { record?: SavedTableRecord }): ReactNode {
  const [t, can, me, { resources }] = [useText(), useCan(), useMe(), useBlueprint()];
  const [draft, setDraft] = useTableDraft(record ? draftOf(record) : BLANK);
  const { chart, resource, rows, ...rest } = draft;
  const subjects = resources
    .filter(({ name, operations }) => operations.includes('read') && can(`${name}.read`))
    .map(({ name, plural }) => ({ name, label: plural }))
    .sort((a, b) => t(a.label).localeCompare(t(b.label)));
  const subject = subjects.find(({ name }) => name === resource);
  const definition = subject && rows ? { ...rest, resource: subject.name, rows } : undefined;
  const dataProvider = useDataProvider();
  /** A table starts on the user's own organisation, unless that would leave it empty. */
  async function startOn(name: string): Promise<void> {
    const filter = { own: true };
    const hasOwn =
      Boolean(me.affiliations?.length) &&
      (await dataProvider.getList(name, { filter, pagination: { page: 1, perPage: 1 } }).then(
        ({ total }) => Boolean(total),
        () => false,
      ));
    setDraft({ ...BLANK, resource: name, filter: hasOwn ? filter : undefined });
  }
  return (
    <Page
      title={record?.name ?? t(texts.newTable)}
      subtitle={t(texts.help)}
      actions={
        subject &&
        definition && (
          <>
            <Downloads onDownload={exportTable(record?.name ?? t(subject.label), definition)} />
            <SaveButton {...{ record, definition, chart }} />
          </>
        )
      }
    >
      <Panel>
        <Stack spacing={1.5}>
          <Box sx={{ maxWidth: 460 }}>
            <Choice
              label={fill(texts.subject)}
              options={subjects}
              value={subject?.name}
              onChange={(name) => name && name !== resource && void startOn(name)}
            />
          </Box>
          {subject && (
            <Boundary key={subject.name}>
              <Settings
                resource={subject.name}
                draft={draft}
                onChange={(changes) => setDraft({ ...draft, ...changes })}
              />
            </Boundary>
          )}
        </Stack>
      </Panel>
      <Panel>
        {definition ? (
          <Stack spacing={2}>
            <Box sx={{ maxWidth: 260 }}>
              <FieldEditor
                field={CHART}
                label={t(CHART.label)}
                value={chart ?? null}
                onChange={(kind) => setDraft({ ...draft, chart: kind as ChartKind })}
              />
            </Box>
            <TableView key={definition.resource} {...{ definition, chart }} />
          </Stack>
        ) : (
          <EmptyState title={t(subject ? texts.chooseRows : texts.chooseSubject)} />
        )}
      </Panel>
    </Page>
  );
}

function SaveButton({
  record,
  definition,
  chart = null,
}: {
  record?: SavedTableRecord;
  definition: Definition;
  chart?: ChartKind;
}): ReactNode {
  const [t, can, navigate] = [useText(), useCan(), useNavigate()];
  const { resource } = savedTableModel;
  const names = ['name', 'pinned', ...(can(`${resource}.share`) ? ['role_id'] : [])];
  const stored: Values = { pinned: false, ...record };
  async function save(values: Values): Promise<void> {
    const [method, path] = record ? ['PUT', `${resource}/${record.id}`] : ['POST', resource];
    const { id } = await callJson<SavedTableRecord>(method, path, { ...values, definition, chart });
    void navigate(recordPath(resource, id), { replace: true });
  }
  return (
    <DialogButton
      label={t(commonTexts.save)}
      submitLabel={t(commonTexts.save)}
      button={{ variant: 'contained' }}
      fields={names.flatMap((name) => findField(savedTableModel, name) ?? [])}
      initial={Object.fromEntries(names.map((name) => [name, stored[name]]))}
      records={record && [record]}
      onSubmit={save}
    />
  );
}
