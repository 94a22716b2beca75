import { Button, Stack, TextField, Typography } from '@mui/material';
import { useMutation } from '@tanstack/react-query';
import {
  EncodingChoice,
  Columns,
  FieldEditor,
  Loading,
  Page,
  Panel,
  Row,
  api,
  postFile,
  unwrap,
  useMe,
  useText,
} from 'makhbar/admin';
import { type ReactNode, useState } from 'react';
import { useSearchParams } from 'react-router-dom';
import { ownerField } from '../achievements/public.ts';
import { Review } from './Review.tsx';
import type { Proposals } from './entries.ts';
import { FileButton, Refusal } from './fileParts.tsx';
import { texts } from './texts.ts';

type Source = { file: File; encoding?: string } | { text: string };

export default function ImportPage(): ReactNode {
  const t = useText();
  const me = useMe();
  const [address] = useSearchParams();
  const [ownerId, setOwnerId] = useState(Number(address.get('searcher_id')) || me.searcher_id);
  const [text, setText] = useState('');
  const reading = useMutation({
    mutationFn: (source: Source) => read(source, ownerId ?? undefined),
  });
  const { data: proposals, variables: source } = reading;

  if (proposals)
    return (
      <Page
        title={t(texts.title)}
        subtitle={t(texts.reviewHelp)}
        actions={<Button onClick={reading.reset}>{t(texts.otherSource)}</Button>}
      >
        <Review proposals={proposals}>
          {source && 'file' in source && proposals.encoding && (
            <EncodingChoice
              fullWidth={false}
              value={proposals.encoding}
              onChange={(encoding) => reading.mutate({ ...source, encoding })}
            />
          )}
        </Review>
      </Page>
    );

  return (
    <Page title={t(texts.title)} subtitle={t(texts.help)}>
      <Panel>
        <FieldEditor
          field={ownerField('searcher_id')}
          label={t(texts.owner)}
          value={ownerId}
          onChange={(id) => setOwnerId(id as number | null)}
        />
      </Panel>
      {reading.error && <Refusal error={reading.error} />}
      <Columns min={320}>
        <Panel title={t(texts.fromFile)}>
          <Stack spacing={2}>
            <Typography color="textSecondary">{t(texts.formats)}</Typography>
            <Row>
              <FileButton
                disabled={reading.isPending}
                onChoose={(file) => reading.mutate({ file })}
              />
            </Row>
          </Stack>
        </Panel>
        <Panel title={t(texts.fromIdentifiers)}>
          <Stack spacing={2}>
            <TextField
              multiline
              minRows={3}
              maxRows={12}
              label={t(texts.identifiers)}
              helperText={t(texts.identifiersHelp)}
              value={text}
              onChange={(event) => setText(event.target.value)}
              slotProps={{ htmlInput: { dir: 'ltr' } }}
            />
            <Row>
              <Button
                variant="contained"
                disabled={!text.trim() || reading.isPending}
                onClick={() => reading.mutate({ text })}
              >
                {t(texts.lookUp)}
              </Button>
            </Row>
          </Stack>
        </Panel>
      </Columns>
      {reading.isPending && <Loading />}
    </Page>
  );
}

function read(source: Source, searcher_id?: number): Promise<Proposals> {
  if ('text' in source)
    return unwrap(
      api.POST('/api/v1/achievements/lookup', { body: { text: source.text, searcher_id } }),
    );
  const query = new URLSearchParams({
    ...(searcher_id && { searcher_id: String(searcher_id) }),
    ...(source.encoding && { encoding: source.encoding }),
  });
  return postFile(source.file, `/api/v1/achievements/parse?${query}`);
}
