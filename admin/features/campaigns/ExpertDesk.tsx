import { Button, Typography } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import {
  DialogButton,
  EmptyState,
  Loaded,
  Ltr,
  Panel,
  Row,
  type Schemas,
  type SimpleColumn,
  SimpleTable,
  StatusChip,
  api,
  listPath,
  unwrap,
  useAction,
  useAnnounce,
  useLanguage,
  useText,
} from 'makhbar/admin';
import { type Values, fieldsNamed, fill, formatDate, formatNumber } from 'makhbar/model';
import type { ReactNode } from 'react';
import { Link } from 'react-admin';
import type { CampaignRecord } from '../../../model/generated/entities/campaign.ts';
import { evaluationModel } from '../../../model/generated/entities/evaluation.ts';
import { deskTexts as texts } from './deskTexts.ts';
import { usePaging } from './usePaging.tsx';
import { useTicks } from './useTicks.tsx';

type Expert = Schemas['ExpertDesk']['experts'][number];

const NEW_DATE = fieldsNamed(evaluationModel, 'due_on').map((field) => ({
  ...field,
  required: true,
  help: undefined,
}));

/** Where each of a campaign's experts stands. Those who still owe work are reminded or given time. */
export function ExpertDesk({ record: campaign }: { record: CampaignRecord }): ReactNode {
  const [t, language] = [useText(), useLanguage()];
  const query = useQuery({
    queryKey: ['campaigns', 'experts', campaign.id],
    queryFn: () =>
      unwrap(api.GET('/api/v1/campaigns/{id}/experts', { params: { path: { id: campaign.id } } })),
  });
  const [rows, pager] = usePaging(query.data?.experts ?? []);
  const owing = rows.filter(({ due_on }) => due_on !== null);
  const late = owing.filter((expert) => expert.late > 0);
  const { selected, select, column } = useTicks(`experts ${campaign.id}`, owing, ({ name }) =>
    t(name),
  );

  const count = (name: 'invited' | 'accepted' | 'finished' | 'declined'): SimpleColumn<Expert> => ({
    title: t(texts[name]),
    numeric: true,
    render: (row) => row[name],
  });
  const day = (name: 'due_on' | 'reminded_on'): SimpleColumn<Expert> => ({
    title: t(texts[name]),
    render: ({ [name]: date }) => date && <Ltr>{formatDate(date)}</Ltr>,
  });
  const columns: SimpleColumn<Expert>[] = [
    column,
    {
      title: t(texts.expert),
      render: ({ id, name, has_account }) => (
        <Row>
          <Link to={listPath('evaluations', { campaign_id: campaign.id, expert_id: id })}>
            <bdi>{t(name)}</bdi>
          </Link>
          {!has_account && <StatusChip tone="warning" label={t(texts.noAccount)} />}
        </Row>
      ),
    },
    count('invited'),
    count('accepted'),
    {
      title: t(texts.late),
      numeric: true,
      render: (row) => (row.late > 0 ? <StatusChip tone="error" label={String(row.late)} /> : 0),
    },
    count('finished'),
    count('declined'),
    {
      title: t(texts.meanDays),
      numeric: true,
      render: ({ mean_days }) => mean_days !== null && formatNumber(mean_days, language),
    },
    day('due_on'),
    day('reminded_on'),
  ];
  const pick = (experts: Expert[], label: string): ReactNode =>
    experts.length > 0 && <Button onClick={() => select(experts)}>{label}</Button>;
  // These stay in place when nobody is ticked. If they appeared, a double click could land on one and send mail.
  const actions = owing.length > 0 && (
    <>
      {pick(late, t(texts.pickLate))}
      {pick(owing, t(texts.pickOwing))}
      <Actions campaignId={campaign.id} expert_ids={selected.map(({ id }) => id)} />
    </>
  );
  return (
    <Loaded query={query}>
      {() => (
        <Panel flush title={t(texts.desk)} actions={actions}>
          {rows.length === 0 ? (
            <EmptyState title={t(texts.nobodyAsked)} help={t(texts.nobodyAskedHelp)} />
          ) : (
            <SimpleTable label={t(texts.desk)} rows={rows} columns={columns} />
          )}
          {pager}
        </Panel>
      )}
    </Loaded>
  );
}

function Actions({
  campaignId,
  expert_ids,
}: {
  campaignId: number;
  expert_ids: number[];
}): ReactNode {
  const [t, announce] = [useText(), useAnnounce()];
  const params = { path: { id: campaignId } };
  const count = expert_ids.length;
  const remind = useAction(async () => {
    const { reminded } = await unwrap(
      api.POST('/api/v1/campaigns/{id}/remind-experts', { params, body: { expert_ids } }),
    );
    if (reminded === count) announce.success(fill(texts.reminded, { count }));
    else announce.warn(fill(texts.someReminded, { count, reminded }));
  });
  async function extend({ due_on }: Values): Promise<void> {
    const body = { expert_ids, due_on: String(due_on) };
    const { extended } = await unwrap(
      api.POST('/api/v1/campaigns/{id}/extend-experts', { params, body }),
    );
    const date = formatDate(body.due_on);
    if (extended === count) announce.success(fill(texts.extended, { count, date }));
    else announce.warn(fill(texts.someExtended, { count, extended, date }));
  }
  return (
    <>
      <Button
        variant="outlined"
        disabled={count === 0}
        loading={remind.isPending}
        onClick={() => remind.mutate()}
      >
        {t(texts.remind, { count })}
      </Button>
      <DialogButton
        label={t(texts.extend, { count })}
        button={{ disabled: count === 0 }}
        fields={NEW_DATE}
        onSubmit={extend}
      >
        <Typography>{t(texts.extendHelp)}</Typography>
      </DialogButton>
    </>
  );
}
