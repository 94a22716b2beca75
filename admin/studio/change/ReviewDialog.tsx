import {
  Alert,
  AlertTitle,
  Button,
  Checkbox,
  Dialog,
  DialogActions,
  DialogContent,
  DialogTitle,
  FormControlLabel,
  Stack,
  Typography,
} from '@mui/material';
import { useMutation, useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useText } from '../../core/i18n/useText.ts';
import { Loaded } from '../../core/parts/states.tsx';
import { texts as common } from '../../core/texts.ts';
import { type Draft, type Review, apply, review } from '../api.ts';
import { english } from '../english.tsx';
import { texts } from '../texts.ts';
import { Listing, Problems } from './parts.tsx';

interface Props {
  title: string;
  draft: Draft;
  onApplied(): Promise<void>;
  onClose(): void;
}

/** The rows at risk, the files' diff and the SQL. Nothing is written until it is accepted here. */
export function ReviewDialog({ title, draft, onApplied, onClose }: Props): ReactNode {
  const t = useText();
  const query = useQuery({ queryKey: ['review', draft], queryFn: () => review(draft), gcTime: 0 });
  const [accepted, setAccepted] = useState(false);
  const { problems = [], losses = [], rows = [], refusal } = query.data ?? {};
  const applying = useMutation({
    mutationFn: () =>
      apply(
        draft,
        losses.map(({ subject }) => subject),
        rows,
      ),
    onSuccess: onApplied,
    // The rows may have changed since they were shown.
    onError: () => {
      setAccepted(false);
      return query.refetch();
    },
  });
  const isReady =
    query.isSuccess && problems.length === 0 && !refusal && (accepted || losses.length === 0);
  return (
    <Dialog open fullWidth maxWidth="md" onClose={() => !applying.isPending && onClose()}>
      <DialogTitle>{title}</DialogTitle>
      <DialogContent tabIndex={0}>
        <Stack spacing={2} useFlexGap>
          {applying.error && (
            <Alert severity="error" sx={{ whiteSpace: 'pre-line' }}>
              {english(applying.error.message)}
            </Alert>
          )}
          <Loaded query={query}>
            {(found) => (
              <>
                {problems.length > 0 ? (
                  <Problems problems={problems} onFollow={onClose} />
                ) : (
                  <Risks review={found} accepted={accepted} onAccept={setAccepted} />
                )}
                <Changes review={found} />
              </>
            )}
          </Loaded>
        </Stack>
      </DialogContent>
      <DialogActions>
        <Button onClick={onClose} disabled={applying.isPending}>
          {t(common.cancel)}
        </Button>
        <Button
          variant="contained"
          disabled={!isReady}
          loading={applying.isPending}
          onClick={() => applying.mutate()}
        >
          {t(texts.apply)}
        </Button>
      </DialogActions>
    </Dialog>
  );
}

function Risks({
  review: { losses, rows, conversions, refusal },
  accepted,
  onAccept,
}: {
  review: Review;
  accepted: boolean;
  onAccept(accepted: boolean): void;
}): ReactNode {
  const t = useText();
  const lines = (all: string[]): ReactNode =>
    all.map((line) => <div key={line}>{english(line)}</div>);
  if (refusal)
    return (
      <Alert severity="error">
        <AlertTitle>{t(texts.refused)}</AlertTitle>
        {lines(refusal.split('\n'))}
        {t(texts.refusedHelp)}
      </Alert>
    );
  return (
    <>
      {losses.length === 0 ? (
        <Alert severity="success">{t(texts.noRisk)}</Alert>
      ) : (
        <Alert severity="warning">
          <AlertTitle>{t(texts.atRisk)}</AlertTitle>
          {lines([...losses.map(({ message }) => message), ...rows])}
          {rows.length === 0 && <div>{t(texts.noRowHere)}</div>}
          <FormControlLabel
            label={t(texts.acceptLoss)}
            control={<Checkbox checked={accepted} onChange={(_, on) => onAccept(on)} />}
          />
        </Alert>
      )}
      {conversions.length > 0 && (
        <Alert severity="info">
          <AlertTitle>{t(texts.conversions)}</AlertTitle>
          {lines(conversions)}
        </Alert>
      )}
    </>
  );
}

function Changes({ review: { diffs, sql, problems } }: { review: Review }): ReactNode {
  const t = useText();
  return (
    <>
      {diffs.map(({ file, lines }) => (
        <section key={file}>
          <Typography variant="h3">{english(file)}</Typography>
          <Listing isDiff text={lines.join('\n')} />
        </section>
      ))}
      {problems.length === 0 && (
        <section>
          <Typography variant="h3">{t(texts.sql)}</Typography>
          {sql ? (
            <Listing text={sql} />
          ) : (
            <Typography color="textSecondary">{t(texts.noSql)}</Typography>
          )}
        </section>
      )}
    </>
  );
}
