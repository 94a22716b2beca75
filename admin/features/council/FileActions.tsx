import {
  Button,
  Dialog,
  DialogActions,
  DialogContent,
  DialogTitle,
  Stack,
  Typography,
} from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import {
  Columns,
  DialogButton,
  Loaded,
  Prose,
  api,
  callJson,
  commonTexts,
  narrowed,
  unwrap,
  useCan,
  useText,
} from 'makhbar/admin';
import { type Field, findField } from 'makhbar/model';
import { type ReactNode, useState } from 'react';
import { councilRecusalModel } from '../../../model/generated/entities/council_recusal.ts';
import type { CouncilSessionRecord } from '../../../model/generated/entities/council_session.ts';
import { OpinionMark } from '../campaigns/public.ts';
import { DecideButton, type BoardFile } from './Verdicts.tsx';
import { texts } from './texts.ts';

interface Props {
  session: CouncilSessionRecord;
  file: BoardFile;
}

const SMALL = { size: 'small', variant: 'text' } as const;
const [MEMBER, REASON] = ['searcher_id', 'reason'].map((name) =>
  findField(councilRecusalModel, name),
) as [Field, Field];

export function FileActions({ session, file }: Props): ReactNode {
  const [t, can] = [useText(), useCan()];
  const [isReading, setReading] = useState(false);
  return (
    <Stack direction="row" sx={{ flexWrap: 'wrap', '& > button': { minWidth: 0, px: 0.75 } }}>
      {file.item.editable && <DecideButton file={file} />}
      <Button {...SMALL} onClick={() => setReading(true)}>
        {t(texts.opinions)}
      </Button>
      {session.status === 'open' && can('council-recusals.create') && (
        <RecuseButton {...{ session, file }} />
      )}
      {isReading && <Opinions file={file} onClose={() => setReading(false)} />}
    </Stack>
  );
}

/** An officer records any member's recusal, and a member their own. */
function RecuseButton({ session, file }: Props): ReactNode {
  const t = useText();
  const forAnyone = session.allowed?.includes('update');
  const link = { session_id: session.id, demand_id: file.id };
  return (
    <DialogButton
      label={t(texts.recuse)}
      title={t(file.display)}
      button={SMALL}
      fields={forAnyone ? [narrowed(MEMBER, { id: session.attendees }), REASON] : [REASON]}
      success={texts.recused}
      onSubmit={(values) => callJson('POST', councilRecusalModel.resource, { ...values, ...link })}
    >
      <Typography>{t(forAnyone ? texts.recuseMember : texts.recuseMyself)}</Typography>
    </DialogButton>
  );
}

function Opinions({ file, onClose }: { file: BoardFile; onClose(): void }): ReactNode {
  const t = useText();
  const { id } = file.item;
  const query = useQuery({
    queryKey: ['council-items', 'opinions', id],
    queryFn: () =>
      unwrap(api.GET('/api/v1/council-items/{id}/opinions', { params: { path: { id } } })),
  });
  return (
    <Dialog open fullWidth maxWidth="md" onClose={onClose}>
      <DialogTitle>
        <bdi>{t(file.display)}</bdi>
      </DialogTitle>
      <DialogContent tabIndex={0}>
        <Loaded query={query}>
          {(opinions) => (
            <Columns>
              {opinions.map((opinion, seat) => (
                <Stack key={seat} spacing={1}>
                  <OpinionMark opinion={opinion} />
                  <Prose>{opinion.text}</Prose>
                </Stack>
              ))}
            </Columns>
          )}
        </Loaded>
      </DialogContent>
      <DialogActions>
        <Button onClick={onClose}>{t(commonTexts.close)}</Button>
      </DialogActions>
    </Dialog>
  );
}
