import UndoIcon from '@mui/icons-material/UndoOutlined';
import { Alert, Button, Paper, Stack, Typography } from '@mui/material';
import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useAnnounce } from '../../core/data/useAction.ts';
import { useText } from '../../core/i18n/useText.ts';
import { Row } from '../../core/parts/Page.tsx';
import { type Draft, acceptBreaks, describe } from '../api.ts';
import { english } from '../english.tsx';
import { texts } from '../texts.ts';
import { nameOf } from '../words.ts';
import { useWorkbench } from '../workbench.tsx';
import { ReviewDialog } from './ReviewDialog.tsx';
import { Listing, Problems } from './parts.tsx';

/** What is wrong with the draft, and the way to apply it, drop it or undo the last one. */
export function ChangeBar(): ReactNode {
  const [t, announce] = [useText(), useAnnounce()];
  const { workspace, draft, stale, problems, error, setDraft, reload } = useWorkbench();
  const [reviewed, setReviewed] = useState<{ title: string; draft: Draft }>();
  const [discarded, setDiscarded] = useState<Draft>();
  const api = useMutation({
    mutationFn: (accepts: boolean) => (accepts ? acceptBreaks() : describe()),
  });
  const count = Object.keys(draft).length;
  const { undo, failure } = workspace;
  const [wasUndone, setUndone] = useState(false);
  const undoing = t(wasUndone ? texts.redo : texts.undo);
  async function finish(): Promise<void> {
    await reload();
    setUndone(count === 0 && !wasUndone);
    setDraft({});
    setDiscarded(undefined);
    setReviewed(undefined);
    announce.success(texts.applied);
    api.mutate(false);
  }
  function discard(keys: string[]): void {
    setDiscarded(draft);
    setDraft(Object.fromEntries(Object.entries(draft).filter(([key]) => !keys.includes(key))));
  }
  return (
    <Paper
      component="footer"
      square
      sx={{
        position: 'sticky',
        bottom: 0,
        zIndex: 5,
        px: 2,
        py: 1,
        borderTop: 1,
        borderColor: 'divider',
      }}
    >
      <Stack spacing={1} sx={{ maxHeight: '24vh', overflow: 'auto', '&:not(:empty)': { mb: 1 } }}>
        {failure && (
          <Alert severity="error">
            {t(texts.applicationDown)} {english(failure)}
          </Alert>
        )}
        {stale.length > 0 && (
          <Alert
            severity="warning"
            action={
              <Button color="inherit" onClick={() => discard(stale)}>
                {t(texts.takeFile)}
              </Button>
            }
          >
            {t(texts.stale, { names: stale.map(nameOf).join(', ') })}
          </Alert>
        )}
        {stale.length === 0 && error && <Alert severity="error">{english(error.message)}</Alert>}
        {problems.length > 0 && <Problems problems={problems} />}
        {api.data?.breaks && (
          <Alert severity="warning" onClose={api.reset}>
            <details>
              <summary>{t(texts.breaks)}</summary>
              <Button
                color="inherit"
                variant="outlined"
                sx={{ mt: 1 }}
                onClick={() => api.mutate(true)}
              >
                {t(texts.acceptBreaks)}
              </Button>
              <Listing text={api.data.breaks} />
            </details>
          </Alert>
        )}
      </Stack>
      <Row spread>
        <Typography role="status">
          {t(count > 0 ? texts.pending : texts.nothingPending, { count })}
        </Typography>
        <Row>
          {count > 0 && (
            <Button onClick={() => discard(Object.keys(draft))}>{t(texts.discard)}</Button>
          )}
          {count === 0 && discarded && (
            <Button onClick={() => setDraft(discarded)}>{t(texts.restoreDraft)}</Button>
          )}
          {count === 0 && undo && (
            <Button
              startIcon={<UndoIcon />}
              onClick={() => setReviewed({ title: undoing, draft: undo })}
            >
              {undoing}
            </Button>
          )}
          <Button
            variant="contained"
            disabled={count === 0 || stale.length > 0}
            onClick={() => setReviewed({ title: t(texts.review), draft })}
          >
            {t(texts.review)}
          </Button>
        </Row>
      </Row>
      {reviewed && (
        <ReviewDialog
          {...reviewed}
          onApplied={finish}
          onClose={() => {
            setReviewed(undefined);
            void reload();
          }}
        />
      )}
    </Paper>
  );
}
