import { Autocomplete, Box, TextField } from '@mui/material';
import {
  Facts,
  Page,
  Panel,
  RecordList,
  RecordValue,
  SimpleTable,
  defineScreen,
  useRecord,
  useRecords,
  useText,
} from 'makhbar/admin';
import {
  type AnyRecord,
  type EntityModel,
  type Field,
  fieldsNamed,
  findField,
  joinLabels,
  pairValue,
  today,
} from 'makhbar/model';
import type { ReactNode } from 'react';
import { useController, useWatch } from 'react-hook-form';
import { contractModel } from '../../../model/generated/entities/contract.ts';
import { participationModel } from '../../../model/generated/entities/participation.ts';
import { type ProjectRecord, projectModel } from '../../../model/generated/entities/project.ts';
import {
  type ProjectAmendmentRecord,
  projectAmendmentModel,
} from '../../../model/generated/entities/project_amendment.ts';
import { texts } from './texts.ts';
import { useRelated } from './useRelated.ts';

export default defineScreen(projectAmendmentModel, {
  banners: [Changes],
  formBanners: [PresentTerms],
  inputs: { leaving: LeavingInput },
  views: { list: Amendments },
});

function Amendments(): ReactNode {
  const t = useText();
  const { resource, plural } = projectAmendmentModel;
  return (
    <Page title={t(plural)} subtitle={t(texts.amendmentsHelp)}>
      <RecordList resource={resource} inAddress preset={false} />
    </Page>
  );
}

const CHANGE = { fields: findField(projectAmendmentModel, 'changes')?.fields ?? [] };

function Changes({ record: { changes } }: { record: ProjectAmendmentRecord }): ReactNode {
  const t = useText();
  return (
    <Panel flush title={t(texts.changes)}>
      <SimpleTable<(typeof changes)[number]>
        label={t(texts.changes)}
        rows={changes}
        columns={(['topic', 'was', 'becomes'] as const).map((name) => ({
          title: t(texts[name]),
          render: (row) => (
            <Box component="bdi" sx={{ fontWeight: name === 'becomes' ? 600 : undefined }}>
              {t(pairValue(CHANGE, name, row)) || '—'}
            </Box>
          ),
        }))}
      />
    </Panel>
  );
}

function PresentTerms(): ReactNode {
  const t = useText();
  const { project, members } = useFormProject();
  const contracts = useRelated(contractModel, project?.id, { status: 'open' });
  const [contract] = contracts?.toSorted((a, b) => b.end_date.localeCompare(a.end_date)) ?? [];
  if (!project) return null;
  const factOf = (model: EntityModel, record: object, name: string) => ({
    label: t(fieldsNamed(model, name)[0]?.label ?? model.label),
    value: <RecordValue model={model} record={record as AnyRecord} name={name} />,
  });
  return (
    <Panel title={t(texts.terms)}>
      <Facts
        facts={[
          ...['start_date', 'end_date', 'leader_id'].map((name) =>
            factOf(projectModel, project, name),
          ),
          ...(contract ? [factOf(contractModel, contract, 'amount')] : []),
          {
            label: t(texts.members),
            value: t(joinLabels(members.map(({ display }) => display))),
            wide: true,
          },
        ]}
      />
    </Panel>
  );
}

// A new array at each render would erase what is being typed.
const NONE: number[] = [];

/** Only a member can leave. */
function LeavingInput({ field }: { field: Field }): ReactNode {
  const t = useText();
  const { members } = useFormProject();
  const {
    field: { value, onChange, ref },
    fieldState: { error },
  } = useController({ name: field.name });
  const names = new Map(members.map(({ id, display }) => [id, t(display)]));
  return (
    <Autocomplete<number, true>
      multiple
      options={[...names.keys()]}
      value={value ?? NONE}
      getOptionLabel={(id) => names.get(id) ?? ''}
      getOptionKey={(id) => id}
      onChange={(_, chosen) => onChange(chosen)}
      renderInput={(params) => (
        <TextField
          {...params}
          inputRef={ref}
          label={t(field.label)}
          error={Boolean(error)}
          helperText={error?.message}
        />
      )}
    />
  );
}

/** The project that the form names, and its members until today or until its end. */
function useFormProject(): { project?: ProjectRecord; members: AnyRecord[] } {
  const id: number | null = useWatch({ name: 'project_id' });
  const { data: project } = useRecord(projectModel, id ?? undefined);
  const day = project?.end_date && project.end_date < today() ? project.end_date : today();
  const present = (useRelated(participationModel, id) ?? [])
    .filter(({ end_date }) => (end_date ?? day) >= day)
    .map(({ searcher_id }) => searcher_id);
  const ids = [...new Set([project?.leader_id ?? [], present].flat())];
  return { project, members: useRecords('searchers', ids).records };
}
