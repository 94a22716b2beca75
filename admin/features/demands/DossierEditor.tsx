import { Alert, Box, Button, Stack } from '@mui/material';
import {
  Boundary,
  Loaded,
  Page,
  recordPath,
  useBlueprint,
  useRecord,
  useResource,
  useText,
} from 'makhbar/admin';
import { findField } from 'makhbar/model';
import type { ReactNode } from 'react';
import { Link, Navigate, useParams } from 'react-router-dom';
import { callProgrammeModel } from '../../../model/generated/entities/call_programme.ts';
import { callQuestionModel } from '../../../model/generated/entities/call_question.ts';
import { type DemandRecord, demandModel } from '../../../model/generated/entities/demand.ts';
import { AutosavedForm } from './AutosavedForm.tsx';
import { AnswersInput, ProgrammeInput } from './CallAnswers.tsx';
import { Checklist } from './Checklist.tsx';
import { DemandScore } from './DemandScore.tsx';
import { Members } from './Members.tsx';
import { ProjectWorks } from './ProjectWorks.tsx';
import { ProposedTeams } from './ProposedTeams.tsx';
import { RecordName } from './RecordName.tsx';
import { StateBanner } from './StateBanner.tsx';
import { FailureBar } from './Unsaved.tsx';
import { GRID_TYPES, TYPE, kindOf } from './states.ts';
import { texts } from './texts.ts';
import { useCallParts } from './useCallParts.ts';
import { useDemandParts } from './useDemandParts.ts';
import { useEditedRecord } from './useEditedRecord.ts';

type Sections = typeof demandModel.sections;

const EDITABLE_SECTIONS = demandModel.sections.filter(
  ({ label, fields }) => label && fields.some((name) => !findField(demandModel, name)?.readOnly),
);

const DEMAND_FORM = {
  model: demandModel,
  affects: 'demands',
  inputs: { programme_id: ProgrammeInput, answers: AnswersInput },
};

/** The applicant's form: the fields of every demand around those of its kind. */
export function DossierEditor(): ReactNode {
  return (
    <Loaded query={useRecord(demandModel, useParams().id)}>
      {(record) => <Editor record={record} />}
    </Loaded>
  );
}

function Editor({ record }: { record: DemandRecord }): ReactNode {
  const t = useText();
  const { resources } = useBlueprint();
  const demand = useEditedRecord(record, 'update');
  const path = recordPath('demands', demand.id);
  if (!demand.allowed?.includes('update')) return <Navigate to={path} replace />;
  const kind = resources.find(({ entity }) => entity === kindOf(demand.type)?.dossier);
  return (
    <Page
      title={t(demand.display)}
      subtitle={<RecordName resource="campaigns" id={demand.campaign_id} />}
      actions={
        <Button component={Link} to={path}>
          {t(texts.later)}
        </Button>
      }
    >
      <StateBanner record={demand} />
      <Box
        sx={{
          display: 'grid',
          gap: 2,
          alignItems: 'start',
          gridTemplateColumns: { xs: 'minmax(0, 1fr)', md: 'minmax(0, 1fr) 320px' },
        }}
      >
        <Stack spacing={2}>
          <Presentation demand={demand} />
          <Boundary>{kind && <KindForm resource={kind.name} demand={demand} />}</Boundary>
          {demand.type === TYPE.laboratory && <ProposedTeams demand={demand} />}
          <Members record={demand} />
          {demand.type === TYPE.projectReview && demand.project_id !== null && (
            <ProjectWorks projectId={demand.project_id} />
          )}
          <Answers demand={demand} />
          {GRID_TYPES.includes(demand.type) && (
            <>
              <Alert severity="info">{t(texts.previewHelp)}</Alert>
              <DemandScore record={demand} />
            </>
          )}
          <AutosavedForm {...DEMAND_FORM} record={demand} sections={EDITABLE_SECTIONS.slice(1)} />
        </Stack>
        <Checklist demand={demand} />
      </Box>
      <FailureBar />
    </Page>
  );
}

function Presentation({ demand }: { demand: DemandRecord }): ReactNode {
  const sections = useAskedSections(EDITABLE_SECTIONS.slice(0, 1), demand);
  return <AutosavedForm {...DEMAND_FORM} record={demand} sections={sections} />;
}

function Answers({ demand }: { demand: DemandRecord }): ReactNode {
  const sections = [{ label: findField(demandModel, 'answers')?.label, fields: ['answers'] }];
  return (
    Boolean(useCallParts(callQuestionModel, demand.campaign_id)?.length) && (
      <AutosavedForm {...DEMAND_FORM} record={demand} sections={sections} />
    )
  );
}

function KindForm({ resource, demand }: { resource: string; demand: DemandRecord }): ReactNode {
  const { model } = useResource(resource);
  const sections = useAskedSections(model.sections, demand);
  return (
    <Loaded query={useDemandParts(resource, demand)}>
      {([form]) =>
        form && (
          <Stack spacing={2} data-field="form">
            <AutosavedForm model={model} record={form} sections={sections} affects="demands" />
          </Stack>
        )
      }
    </Loaded>
  );
}

/** A call asks for one of its programmes or, when it has none, for a theme in the applicant's words. */
function useAskedSections(sections: Sections, { campaign_id }: DemandRecord): Sections {
  const unasked = useCallParts(callProgrammeModel, campaign_id)?.length ? 'theme' : 'programme_id';
  return sections.map((section) => ({
    ...section,
    fields: section.fields.filter((name) => name !== unasked),
  }));
}
