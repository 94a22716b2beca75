import { Alert, Button, Stack } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import {
  EmptyState,
  FieldValue,
  Loaded,
  Money,
  Panel,
  type SimpleColumn,
  SimpleTable,
  StepButton,
  api,
  unwrap,
  useLanguage,
  useText,
  useThousands,
} from 'makhbar/admin';
import {
  type Field,
  type Values,
  fill,
  findField,
  formatMoney,
  sumMoney,
  toCentimes,
} from 'makhbar/model';
import type { ReactNode } from 'react';
import type { CampaignRecord } from '../../../model/generated/entities/campaign.ts';
import { demandModel } from '../../../model/generated/entities/demand.ts';
import { GRID_TYPES, REVIEW_TYPES, STATUS } from '../demands/public.ts';
import { Allotments } from './Allotments.tsx';
import { Envelope } from './Envelope.tsx';
import { ExportButton } from './ExportButton.tsx';
import { RankingWarnings } from './RankingWarnings.tsx';
import { type Ranked, isCovered } from './ranked.ts';
import { texts } from './texts.ts';
import { usePaging } from './usePaging.tsx';
import { useProgrammeChoice } from './useProgrammeChoice.tsx';
import { useRankingColumns } from './useRankingColumns.tsx';
import { useTicks } from './useTicks.tsx';

/** The reviewed demands, best first, against the envelopes. */
export function Ranking({ record: campaign }: { record: CampaignRecord }): ReactNode {
  const [t, language, thousands] = [useText(), useLanguage(), useThousands(true)];
  const [programme_id, programmeChoice] = useProgrammeChoice();
  const params = { path: { id: campaign.id } };
  const query = useQuery({
    queryKey: ['campaigns', 'ranking', campaign.id, programme_id],
    queryFn: () =>
      unwrap(
        api.GET('/api/v1/campaigns/{id}/ranking', {
          params: { ...params, query: { programme_id } },
        }),
      ),
  });
  const [rows, pager] = usePaging(query.data?.demands ?? []);
  const open = rows.filter(({ status }) => status === STATUS.validation && !campaign.council);
  const { selected, select, column } = useTicks(`ranking ${campaign.id}`, open, ({ display }) =>
    t(display),
  );
  const isReview = REVIEW_TYPES.includes(campaign.type);

  const decide = (
    step: 'accept' | 'refuse' | 'conclude',
    { reason, outcome }: Values,
    shown: { id: number; version?: number }[],
  ): Promise<unknown> => {
    const grounds = { reason: String(reason), outcome: outcome as 1 | 2 | 3 | undefined };
    const body = {
      step,
      ...grounds,
      demands: shown.map(({ id, version }) => ({ id, version })),
    };
    return unwrap(api.POST('/api/v1/campaigns/{id}/decisions', { params, body }));
  };
  const total = sumMoney(selected.map(({ requested_amount }) => requested_amount));
  const subject = t(toCentimes(total) > 0 ? texts.selectedFor : texts.selected, {
    count: selected.length,
    total: formatMoney(total, language, thousands),
  });
  const buttons = (isReview ? (['conclude'] as const) : (['accept', 'refuse'] as const)).map(
    (name) => {
      const step = demandModel.workflow?.transitions.find((one) => one.name === name);
      return (
        step && (
          <StepButton
            key={name}
            model={demandModel}
            step={{ ...step, sets: step.requires, confirm: fill(texts.isFinal) }}
            subject={subject}
            records={selected}
            onSubmit={(values, shown) => decide(name, values, shown)}
          />
        )
      );
    },
  );

  const verdict = isReview ? 'outcome' : 'decision';
  const columns: SimpleColumn<Ranked>[] = [
    ...(open.length > 0 ? [column] : []),
    ...useRankingColumns(rows, GRID_TYPES.includes(campaign.type) ? 'points' : 'score'),
    {
      title: t(texts.decision),
      render: (row) =>
        row.decision && (
          <Stack spacing={0.5} sx={{ alignItems: 'flex-start' }}>
            <FieldValue field={findField(demandModel, verdict) as Field} value={row[verdict]} />
            {row.granted_amount && <Money amount={row.granted_amount} thousands />}
          </Stack>
        ),
    },
  ];
  const pickFitting = (
    <Button onClick={() => select(open.filter(isCovered))}>{t(texts.selectFitting)}</Button>
  );
  const exported = `campaigns/${campaign.id}/ranking/export?format=xlsx${programme_id ? `&programme_id=${programme_id}` : ''}`;
  return (
    <Loaded query={query}>
      {({ envelope, granted_total, pending, allotments, demands }) => (
        <Stack spacing={2}>
          {allotments.length > 1 || campaign.council ? (
            <Allotments allotments={allotments} />
          ) : (
            envelope && <Envelope envelope={envelope} granted={granted_total ?? '0'} />
          )}
          {campaign.council && <Alert severity="info">{t(texts.councilDecides)}</Alert>}
          {demands.some(({ status }) => status === STATUS.validation) && (
            <RankingWarnings rows={demands} pending={pending} />
          )}
          <Panel
            flush
            title={t(texts.ranking)}
            actions={
              <>
                {selected.length > 0 && buttons}
                {open.some(isCovered) && pickFitting}
                {programmeChoice(allotments)}
                {rows.length > 0 && <ExportButton path={exported} />}
              </>
            }
          >
            {rows.length === 0 ? (
              <EmptyState title={t(texts.nothingRanked)} />
            ) : (
              <SimpleTable label={t(texts.ranking)} rows={rows} columns={columns} />
            )}
            {pager}
          </Panel>
        </Stack>
      )}
    </Loaded>
  );
}
