import {
  Alert,
  Button,
  Dialog,
  DialogActions,
  DialogContent,
  DialogTitle,
  LinearProgress,
} from '@mui/material';
import { useIsMutating } from '@tanstack/react-query';
import { UPLOAD_KEY, useText } from 'makhbar/admin';
import { joinLabels } from 'makhbar/model';
import { type ReactNode, useEffect, useId } from 'react';
import { useBlocker } from 'react-router-dom';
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
  const [t, { state }, titleId] = [useText(), useUnsaved(), useId()];
  const isSafe = useIsMutating({ mutationKey: UPLOAD_KEY }) === 0 && state === 'saved';
  const blocker = useBlocker(!isSafe);
  useEffect(() => void (isSafe && blocker.proceed?.()), [isSafe, blocker]);
  if (blocker.state !== 'blocked') return null;
  const hasFailed = state === 'failed';
  return (
    <Dialog open fullWidth onClose={() => blocker.reset()} aria-labelledby={titleId}>
      <DialogTitle id={titleId}>{t(hasFailed ? texts.leaveUnsaved : texts.saving)}</DialogTitle>
      <DialogContent>
        {hasFailed ? <UnsavedAlert /> : <LinearProgress aria-labelledby={titleId} />}
      </DialogContent>
      <DialogActions>
        <Button color="error" onClick={() => blocker.proceed()}>
          {t(texts.leave)}
        </Button>
        <Button variant="contained" onClick={() => blocker.reset()}>
          {t(texts.stay)}
        </Button>
      </DialogActions>
    </Dialog>
  );
}
