import { Alert, Box, Button, LinearProgress } from '@mui/material';
import { LeaveDialog, refusalLinesOf, useIsUploading, useText } from 'makhbar/admin';
import { joinLabels } from 'makhbar/model';
import type { ReactNode } from 'react';
import { HttpError, useRefresh } from 'react-admin';
import { giveUp, useUnsaved } from './autosave.ts';
import { texts } from './texts.ts';

/** The server no longer takes the form, as when another tab has submitted it. */
const CLOSED = [403, 404, 409];

/** Says what is on screen but could not be saved, if anything. */
export function UnsavedAlert(): ReactNode {
  return useUnsaved().failure ? <FailureAlert /> : <HeldBackAlert />;
}

/** Names the fields that the last save left out, if any. */
export function HeldBackAlert(): ReactNode {
  const [t, { faulty, failure }] = [useText(), useUnsaved()];
  if (faulty.length === 0 || failure) return null;
  return <Alert severity="error">{t(texts.heldBack, { fields: joinLabels(faulty) })}</Alert>;
}

/** Goes last in a screen, and stays in view there for as long as saving fails. */
export function FailureBar(): ReactNode {
  if (!useUnsaved().failure) return null;
  return (
    <Box sx={{ position: 'sticky', bottom: 8, zIndex: 3, borderRadius: 1, boxShadow: 3 }}>
      <FailureAlert />
    </Box>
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

function FailureAlert(): ReactNode {
  const [t, { failure }, refresh] = [useText(), useUnsaved(), useRefresh()];
  const refusal = failure instanceof HttpError ? failure : undefined;
  const isClosed = refusal && CLOSED.includes(refusal.status);
  function showSaved(): void {
    giveUp();
    refresh();
  }
  return (
    <Alert severity="error">
      {t(texts.notSent)} {refusal && refusalLinesOf(refusal).join(' ')}{' '}
      {isClosed && t(texts.copyFirst)}
      {isClosed && (
        <Button
          color="inherit"
          variant="outlined"
          onClick={showSaved}
          sx={{ display: 'flex', mt: 1 }}
        >
          {t(texts.seeAsSaved)}
        </Button>
      )}
    </Alert>
  );
}
