import { Alert, LinearProgress } from '@mui/material';
import { LeaveDialog, useIsUploading, useText } from 'makhbar/admin';
import { joinLabels } from 'makhbar/model';
import type { ReactNode } from 'react';
import { useUnsaved } from './autosave.ts';
import { texts } from './texts.ts';

/** Says what is on screen but not on the server. */
export function UnsavedAlert(): ReactNode {
  const [t, { faulty }] = [useText(), useUnsaved()];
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
