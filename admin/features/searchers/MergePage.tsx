import SwapIcon from '@mui/icons-material/SwapHorizOutlined';
import { Button, Typography } from '@mui/material';
import { keepPreviousData, useQuery, useQueryClient } from '@tanstack/react-query';
import {
  DialogButton,
  Loaded,
  Page,
  type Schemas,
  api,
  unwrap,
  useRecord,
  useText,
} from 'makhbar/admin';
import { type ReactNode, useState } from 'react';
import { Link, useNavigate, useParams } from 'react-router-dom';
import { searcherModel } from '../../../model/generated/entities/searcher.ts';
import { LeavingAccount, MergeAccounts } from './MergeAccounts.tsx';
import { MergeFields } from './MergeFields.tsx';
import { MergeLinks } from './MergeLinks.tsx';
import { DUPLICATES_PATH, mergePath } from './paths.ts';
import { texts } from './texts.ts';

export default function MergePage(): ReactNode {
  const { id, duplicate } = useParams();
  return <Merge key={`${id} ${duplicate}`} id={Number(id)} duplicate_id={Number(duplicate)} />;
}

function Merge({ id, duplicate_id }: { id: number; duplicate_id: number }): ReactNode {
  const [t, navigate, client] = [useText(), useNavigate(), useQueryClient()];
  const [take, setTake] = useState<string[]>([]);
  const [account_id, setAccount] = useState<number>();
  const kept = useRecord(searcherModel, id);
  const duplicate = useRecord(searcherModel, duplicate_id);
  const send = (dry_run: boolean, confirmed = {}): Promise<Schemas['Merge']> =>
    unwrap(
      api.POST('/api/v1/searchers/{id}/merge', {
        params: { path: { id }, query: { dry_run } },
        body: { duplicate_id, take, account_id, ...confirmed },
      }),
    );
  const preview = useQuery({
    queryKey: ['merge', id, duplicate_id, take, account_id],
    queryFn: () => send(true),
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
  const isReady =
    preview.data?.links.every(({ blocked }) => blocked === 0) && !preview.isPlaceholderData;

  const accounts = preview.data?.accounts ?? [];

  async function merge(_: unknown, [first, second]: { version?: number }[]): Promise<void> {
    await send(false, {
      account_id: accounts.find(({ outcome }) => outcome === 'kept')?.id,
      version: first?.version,
      duplicate_version: second?.version,
    });
    // The duplicate is gone: asking for it again could only fail.
    client.removeQueries({ queryKey: ['merge'] });
    client.removeQueries({ queryKey: ['searchers'] });
    await navigate(DUPLICATES_PATH, { replace: true });
  }

  return (
    <Page
      title={t(texts.mergeTitle)}
      subtitle={t(texts.mergeHelp)}
      actions={
        <>
          <Button
            startIcon={<SwapIcon />}
            component={Link}
            replace
            to={mergePath(duplicate_id, id)}
          >
            {t(texts.swap)}
          </Button>
          <DialogButton
            label={t(texts.merge)}
            submitLabel={t(texts.merge)}
            button={{ variant: 'contained', disabled: !isReady }}
            success={texts.merged}
            records={kept.data && duplicate.data && [kept.data, duplicate.data]}
            onSubmit={merge}
          >
            <Typography>{t(texts.confirmMerge)}</Typography>
            <LeavingAccount accounts={accounts} />
          </DialogButton>
        </>
      }
    >
      <Loaded query={preview}>
        {({ record, links }) => (
          <>
            {kept.data && duplicate.data && (
              <MergeFields
                kept={{ ...kept.data }}
                duplicate={{ ...duplicate.data }}
                result={record}
                take={take}
                onTake={setTake}
              />
            )}
            <MergeAccounts accounts={accounts} onChoose={setAccount} />
            <MergeLinks links={links} />
          </>
        )}
      </Loaded>
    </Page>
  );
}
