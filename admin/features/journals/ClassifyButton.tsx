import { Alert, Typography } from '@mui/material';
import { DialogButton, api, commonTexts, unwrap, useCan, useText } from 'makhbar/admin';
import { type BaseRecord, today } from 'makhbar/model';
import type { ReactNode } from 'react';
import { useGetList } from 'react-admin';
import { journalRankingModel } from '../../../model/generated/entities/journal_ranking.ts';
import { texts } from './texts.ts';

const FIELDS = journalRankingModel.fields.filter(({ name }) => name !== 'journal_id');

/** Gives a journal its class in an edition, the one in force unless another is chosen. */
export function ClassifyButton({ record }: { record: BaseRecord }): ReactNode {
  const t = useText();
  const enabled = useCan()('journal-rankings.create');
  const { data: editions } = useGetList(
    'journal-editions',
    {
      filter: { start_date_lte: today() },
      sort: { field: 'start_date', order: 'DESC' },
      pagination: { page: 1, perPage: 1 },
    },
    { enabled },
  );
  return (
    enabled &&
    editions && (
      <DialogButton
        label={t(texts.classify)}
        fields={FIELDS}
        initial={{ edition_id: editions[0]?.id ?? null }}
        success={commonTexts.done}
        records={[record]}
        onSubmit={(body) =>
          unwrap(
            api.POST('/api/v1/journals/{id}/classify', {
              params: { path: { id: record.id } },
              body,
            }),
          )
        }
      >
        <Typography sx={{ fontWeight: 600 }}>
          <bdi>{t(record.display)}</bdi>
        </Typography>
        {editions.length === 0 && <Alert severity="info">{t(texts.noEdition)}</Alert>}
      </DialogButton>
    )
  );
}
