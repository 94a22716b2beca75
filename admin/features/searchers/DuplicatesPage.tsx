import { Button, Typography } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import {
  DialogButton,
  EmptyState,
  Loaded,
  Page,
  Panel,
  RecordLink,
  Row,
  type Schemas,
  SimpleTable,
  StatusChip,
  api,
  commonTexts,
  unwrap,
  useRecords,
  useText,
} from 'makhbar/admin';
import { type ReactNode, useState } from 'react';
import { Link } from 'react-router-dom';
import { Pager } from './Pager.tsx';
import { mergePath } from './paths.ts';
import { texts } from './texts.ts';

type Pair = Schemas['DuplicatePair'];

const PER_PAGE = 20;

export default function DuplicatesPage(): ReactNode {
  const t = useText();
  const [page, setPage] = useState(1);
  const query = useQuery({
    queryKey: ['searchers', 'duplicates', page],
    queryFn: () =>
      unwrap(
        api.GET('/api/v1/searchers/duplicates', {
          params: { query: { offset: (page - 1) * PER_PAGE, limit: PER_PAGE } },
        }),
      ),
  });
  return (
    <Page
      title={t(texts.duplicates)}
      subtitle={t(texts.duplicatesHelp)}
      badge={query.data && <StatusChip label={String(query.data.total)} />}
    >
      <Loaded query={query}>
        {({ pairs, total }) => (
          <>
            <Panel flush>
              {total === 0 ? (
                <EmptyState title={t(texts.noDuplicate)} help={t(texts.noDuplicateHelp)} />
              ) : (
                <SimpleTable
                  label={t(texts.duplicates)}
                  rows={pairs}
                  columns={[
                    {
                      title: t(texts.olderRecord),
                      render: (pair) => <Candidate id={pair.searcher_id} />,
                    },
                    {
                      title: t(texts.newerRecord),
                      render: (pair) => <Candidate id={pair.duplicate_id} />,
                    },
                    { title: t(texts.clues), render: (pair) => <Clues pair={pair} /> },
                    { title: '', render: (pair) => <Decision pair={pair} /> },
                  ]}
                />
              )}
            </Panel>
            <Pager page={page} perPage={PER_PAGE} total={total} onChange={setPage} />
          </>
        )}
      </Loaded>
    </Page>
  );
}

function Candidate({ id }: { id: number }): ReactNode {
  const [record] = useRecords('searchers', [id]).records;
  const [place] = (record?.establishments ?? []) as number[];
  return (
    <>
      <Typography sx={{ fontWeight: 600 }}>
        <RecordLink resource="searchers" id={id} />
      </Typography>
      {place && (
        <Typography variant="body2">
          <RecordLink resource="establishments" id={place} />
        </Typography>
      )}
    </>
  );
}

function Clues({ pair }: { pair: Pair }): ReactNode {
  const t = useText();
  return (
    <Row>
      <StatusChip label={t(pair.across_scripts ? texts.acrossScripts : texts.sameName)} />
      {pair.same_birthday && <StatusChip tone="warning" label={t(texts.sameBirthday)} />}
      {pair.same_establishment && <StatusChip tone="info" label={t(texts.sameEstablishment)} />}
    </Row>
  );
}

function Decision({
  pair: { searcher_id: id, duplicate_id: other_id },
}: {
  pair: Pair;
}): ReactNode {
  const t = useText();
  return (
    <Row>
      <Button variant="outlined" size="small" component={Link} to={mergePath(id, other_id)}>
        {t(texts.compare)}
      </Button>
      <DialogButton
        label={t(texts.namesakes)}
        button={{ variant: 'text', size: 'small' }}
        success={commonTexts.done}
        onSubmit={() =>
          unwrap(
            api.POST('/api/v1/searchers/{id}/namesakes', {
              params: { path: { id } },
              body: { other_id },
            }),
          )
        }
      >
        <Typography>{t(texts.namesakesHelp)}</Typography>
      </DialogButton>
    </Row>
  );
}
