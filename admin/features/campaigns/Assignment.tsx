import { Alert, Button, Checkbox, FormControlLabel, Stack, Typography } from '@mui/material';
import {
  EmptyState,
  Ltr,
  Panel,
  RecordLink,
  type Schemas,
  SimpleTable,
  StatusChip,
  api,
  detailsOf,
  unwrap,
  useAction,
  useKept,
  useText,
} from 'makhbar/admin';
import { fill, joinLabels } from 'makhbar/model';
import type { ReactNode } from 'react';
import { useBeforeUnload } from 'react-router-dom';
import type { CampaignRecord } from '../../../model/generated/entities/campaign.ts';
import { reasonFor } from '../demands/public.ts';
import { texts } from './texts.ts';
import { usePaging } from './usePaging.tsx';

type Proposed = Schemas['AssignmentProposal']['demands'][number];

/** A proposal for the whole campaign, to prune before anyone is invited. */
export function Assignment({ record: { id } }: { record: CampaignRecord }): ReactNode {
  const t = useText();
  const params = { path: { id } };
  const [demands, setDemands] = useKept<Proposed[] | undefined>(`assignment ${id}`, undefined);
  const [dropped, setDropped] = useKept<string[]>(`assignment ${id} dropped`, []);
  const [rows, pager] = usePaging(demands ?? []);
  const pairs = (demands ?? [])
    .flatMap((demand) =>
      demand.experts.map((expert) => ({ demand_id: demand.id, expert_id: expert.id })),
    )
    .filter((pair) => !dropped.includes(`${pair.demand_id} ${pair.expert_id}`));
  useBeforeUnload((event) => demands && dropped.length > 0 && event.preventDefault());
  const emptySeats = (demands ?? []).reduce((sum, { missing }) => sum + missing, 0);
  const proposal = async (): Promise<Proposed[]> =>
    (await unwrap(api.GET('/api/v1/campaigns/{id}/assignment', { params }))).demands;
  const propose = useAction(async () => {
    setDemands(await proposal());
    setDropped([]);
  });
  const apply = useAction(async () => {
    try {
      await unwrap(api.POST('/api/v1/campaigns/{id}/assignment', { params, body: { pairs } }));
    } catch (error) {
      // A colleague has invited some of them meanwhile. The ticks that still apply are kept.
      if (detailsOf(error).code === 'invalid') setDemands(await proposal());
      throw error;
    }
    setDemands(undefined);
  }, texts.applied);

  const expertsOf = (demand: Proposed): ReactNode => (
    <Stack sx={{ alignItems: 'flex-start' }}>
      {demand.experts.map((expert) => {
        const key = `${demand.id} ${expert.id}`;
        return (
          <FormControlLabel
            key={key}
            label={t(texts.fit, {
              name: expert.name,
              reason: reasonFor(expert, t),
              load: expert.load,
            })}
            control={
              <Checkbox
                size="small"
                checked={!dropped.includes(key)}
                onChange={(_, kept) =>
                  setDropped(kept ? dropped.filter((other) => other !== key) : [...dropped, key])
                }
              />
            }
          />
        );
      })}
      <EmptySeats {...demand} />
    </Stack>
  );
  const actions = (
    <>
      <Button variant="outlined" loading={propose.isPending} onClick={() => propose.mutate()}>
        {t(texts.propose)}
      </Button>
      <Button
        variant="contained"
        disabled={pairs.length === 0}
        loading={apply.isPending}
        onClick={() => apply.mutate()}
      >
        {t(texts.applyPairs, { count: pairs.length })}
      </Button>
    </>
  );
  return (
    <Panel flush title={t(texts.assignment)} actions={actions}>
      {emptySeats > 0 && (
        <Alert severity="warning" square>
          {t(texts.emptySeats, { count: emptySeats })}
        </Alert>
      )}
      {rows.length === 0 ? (
        <EmptyState
          title={t(demands ? texts.allSeated : texts.noProposal)}
          help={t(texts.proposalHelp)}
        />
      ) : (
        <SimpleTable
          label={t(texts.assignment)}
          rows={rows}
          columns={[
            { title: t(texts.number), render: ({ number }) => <Ltr>{number}</Ltr> },
            {
              title: t(texts.demand),
              render: ({ id, title }) => (
                <RecordLink resource="demands" id={id}>
                  {t(title)}
                </RecordLink>
              ),
            },
            { title: t(texts.proposed), render: expertsOf },
          ]}
        />
      )}
      {pager}
    </Panel>
  );
}

function EmptySeats({ missing, obstacles }: Proposed): ReactNode {
  const t = useText();
  if (!obstacles) return null;
  const reasons = (['conflict', 'full', 'asked'] as const)
    .filter((kind) => obstacles[kind] > 0)
    .map((kind) => fill(texts[kind], { count: obstacles[kind] }));
  return (
    <>
      <StatusChip tone="warning" label={t(texts.missing, { count: missing })} />
      <Typography variant="body2" color="textSecondary" sx={{ mt: 0.5 }}>
        {reasons.length > 0
          ? t(texts.others, { reasons: joinLabels(reasons) })
          : t(texts.nobodyElse)}
      </Typography>
    </>
  );
}
