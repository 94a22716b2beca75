import { Alert, Button, TextField } from '@mui/material';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import {
  EmptyState,
  Loaded,
  Ltr,
  NearMark,
  Panel,
  RecordLink,
  type Say,
  type Schemas,
  SimpleTable,
  api,
  commonTexts,
  unwrap,
  useAction,
  useDebounced,
  useText,
} from 'makhbar/admin';
import { formatDate, joinLabels, pairLabel } from 'makhbar/model';
import { type ReactNode, useState } from 'react';
import type { EvaluationRecord } from '../../../model/generated/entities/evaluation.ts';
import { RecordName } from './RecordName.tsx';
import { texts } from './texts.ts';

type Fit = Schemas['ExpertFit'];

interface Props {
  demandId: number;
  /** The evaluation that the chosen expert takes over. */
  replaced?: EvaluationRecord;
  onDone(): void;
}

export function ExpertPicker({ demandId: id, replaced, onDone }: Props): ReactNode {
  const t = useText();
  const [search, setSearch] = useState('');
  const q = useDebounced(search);
  const query = useQuery({
    queryKey: ['demands', 'experts', id, q],
    queryFn: () =>
      unwrap(api.GET('/api/v1/demands/{id}/experts', { params: { path: { id }, query: { q } } })),
    placeholderData: keepPreviousData,
  });
  const invite = useAction(
    (expert_id: number) =>
      unwrap(
        api.POST('/api/v1/evaluations', {
          body: { demand_id: id, expert_id, replaces_id: replaced?.id },
        }),
      ).then(onDone),
    texts.invited,
  );
  const choice = ({ id, objection }: Fit): ReactNode =>
    objection ? (
      <Alert severity="error" icon={false} sx={{ py: 0 }}>
        {t(objection)}
      </Alert>
    ) : (
      <Button variant="outlined" disabled={invite.isPending} onClick={() => invite.mutate(id)}>
        {t(texts.invite)}
      </Button>
    );
  return (
    <Panel
      flush
      title={t(texts.suggested)}
      actions={
        <TextField
          label={t(texts.searchExpert)}
          value={search}
          onChange={(event) => setSearch(event.target.value)}
        />
      }
    >
      {replaced && (
        <Alert severity="info" onClose={onDone}>
          {t(texts.replacing)} <RecordName resource="searchers" id={replaced.expert_id} />
        </Alert>
      )}
      <Loaded query={query}>
        {(fits) =>
          fits.length === 0 ? (
            <EmptyState title={t(commonTexts.noResult)} help={t(texts.contractNeeded)} />
          ) : (
            <SimpleTable
              label={t(texts.suggested)}
              rows={fits}
              columns={[
                {
                  title: t(texts.expert),
                  render: ({ id, name, near }) => (
                    <>
                      <RecordLink resource="searchers" id={id}>
                        {t(name)}
                      </RecordLink>{' '}
                      {near && <NearMark />}
                    </>
                  ),
                },
                { title: t(texts.inCommon), render: (fit) => reasonFor(fit, t) },
                { title: t(texts.load), numeric: true, render: ({ load }) => load },
                {
                  title: t(texts.contractEnd),
                  render: ({ contract_end }) => <Ltr>{formatDate(contract_end)}</Ltr>,
                },
                { title: '', render: choice },
              ]}
            />
          )
        }
      </Loaded>
    </Panel>
  );
}

export function reasonFor({ domains, keywords }: Fit, t: Say): string {
  const shared = [...domains, ...keywords.map((keyword) => pairLabel(keyword, keyword))];
  return t(shared.length > 0 ? joinLabels(shared) : texts.nothingInCommon);
}
