import { Alert, Button, LinearProgress } from '@mui/material';
import { LeaveDialog, useIsUploading, useText } from 'makhbar/admin';
import { joinLabels } from 'makhbar/model';
import type { ReactNode } from 'react';
import { useRefresh } from 'react-admin';
import { useUnsaved } from './autosave.ts';
import { texts } from './texts.ts';

/** Says what is on screen but could not be saved, if anything. */
export function UnsavedAlert(): ReactNode {
  const [t, { state, faulty, refusal }, refresh] = [useText(), useUnsaved(), useRefresh()];
  if (state !== 'failed') return null;
  if (refusal)
    return (
      <Alert severity="error">
        {refusal} {t(texts.notSent)} {t(texts.copyFirst)}
        <Button
          color="inherit"
          variant="outlined"
          onClick={refresh}
          sx={{ display: 'flex', mt: 1 }}
        >
          {t(texts.seeAsSaved)}
        </Button>
      </Alert>
    );
  return (
    <Alert severity="error">
      {faulty.length > 0 ? t(texts.heldBack, { fields: joinLabels(faulty) }) : t(texts.notSent)}
    </Alert>
  );
}

/** Leaving waits for a save that is under way, and asks when something could not be saved. */
export function LeaveGuard(): ReactNode {
  const [t, { state }] = [useText(), useUnsaved()];
  const isUnsaved = useIsUploading() || state !== 'saved';
  const waiting = state === 'failed' ? undefined : t(texts.saving);
  return (
    <LeaveDialog when={isUnsaved} title={waiting}>
      {waiting ? <LinearProgress aria-label={waiting} /> : <UnsavedAlert />}
    </LeaveDialog>
  );
}
