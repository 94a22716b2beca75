import PdfIcon from '@mui/icons-material/PictureAsPdfOutlined';
import { Button, Stack } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import {
  Loaded,
  Ltr,
  Panel,
  RecordSummary,
  Row,
  type Schemas,
  api,
  defineScreen,
  download,
  unwrap,
  useAction,
  useText,
} from 'makhbar/admin';
import { type Language, formatInstant, site } from 'makhbar/model';
import type { ReactNode } from 'react';
import { useGetList } from 'react-admin';
import type { DemandRecord } from '../../../model/generated/entities/demand.ts';
import {
  type DemandDecisionRecord,
  demandDecisionModel,
} from '../../../model/generated/entities/demand_decision.ts';
import type { SubmissionRecord } from '../../../model/generated/entities/submission.ts';
import { paperLanguages } from '../papers/public.ts';
import { Changes } from './Changes.tsx';
import { FrozenDossier } from './FrozenDossier.tsx';
import { Members } from './Members.tsx';
import { Verdict } from './Verdict.tsx';
import { texts } from './texts.ts';

const NEWEST = {
  sort: { field: 'id', order: 'DESC' },
  pagination: { page: 1, perPage: 50 },
} as const;
const DECISION_FACTS = {
  ...demandDecisionModel,
  sections: [
    { fields: ['decided_on', 'decision', 'outcome', 'granted_amount', 'reason', 'reviews'] },
  ],
};
const DECISION_SCREEN = defineScreen(demandDecisionModel, { fields: { decision: Verdict } });

/** The receipts, what changed since the previous one, then the latest copy. */
export function FiledDossier({ record }: { record: DemandRecord }): ReactNode {
  const t = useText();
  const { id } = record;
  const filed = useGetList<SubmissionRecord>('submissions', {
    ...NEWEST,
    filter: { demand_id: id },
  });
  return (
    <Loaded query={filed}>
      {(submissions) => (
        <Stack spacing={2}>
          <Panel title={t(texts.receipts)}>
            {submissions.map(({ id, number, created_at }) => (
              <Row spread key={id}>
                <span>
                  <Ltr>{number}</Ltr> · <Ltr>{formatInstant(created_at)}</Ltr>
                </span>
                <PdfButtons path={`submissions/${id}/receipt`} languages={site.languages} />
              </Row>
            ))}
          </Panel>
          <Changes demand={record} />
          <Members record={record} />
          {submissions[0] && (
            <FrozenDossier parts={(submissions[0].content as Schemas['FrozenDossier']).parts} />
          )}
        </Stack>
      )}
    </Loaded>
  );
}

/** A dossier that is still being written, as it would be filed now. */
export function Preview({ record }: { record: DemandRecord }): ReactNode {
  const { id } = record;
  const query = useQuery({
    queryKey: ['demands', 'preview', id],
    queryFn: () => unwrap(api.GET('/api/v1/demands/{id}/preview', { params: { path: { id } } })),
  });
  return (
    <Stack spacing={2}>
      <Members record={record} />
      <Loaded query={query}>{({ parts }) => <FrozenDossier parts={parts} />}</Loaded>
    </Stack>
  );
}

/** Every round's decision, with its letter. */
export function Decisions({ record: { id } }: { record: DemandRecord }): ReactNode {
  return (
    <Loaded
      query={useGetList<DemandDecisionRecord>('demand-decisions', {
        ...NEWEST,
        filter: { demand_id: id },
      })}
    >
      {(decisions) =>
        decisions.map((decision) => (
          <Stack key={decision.id} spacing={1}>
            <Row spread>
              <b>
                <Ltr>{decision.number}</Ltr>
              </b>
              <PdfButtons path={`demand-decisions/${decision.id}/letter`} />
            </Row>
            <RecordSummary model={DECISION_FACTS} record={decision} screen={DECISION_SCREEN} />
          </Stack>
        ))
      }
    </Loaded>
  );
}

const PDF_NAMES = { fr: texts.inFrench, ar: texts.inArabic, en: texts.inEnglish };

export function PdfButtons({
  path,
  languages = paperLanguages(),
}: {
  path: string;
  languages?: readonly Language[];
}): ReactNode {
  const t = useText();
  const save = useAction((language: string) => download(`/api/v1/${path}?language=${language}`));
  return (
    <Row>
      {languages.map((language) => (
        <Button
          key={language}
          startIcon={<PdfIcon />}
          disabled={save.isPending}
          onClick={() => save.mutate(language)}
        >
          {t(PDF_NAMES[language])}
        </Button>
      ))}
    </Row>
  );
}
