import { Button, Dialog, DialogActions, DialogContent, DialogTitle } from '@mui/material';
import { type ReactNode, useEffect, useId } from 'react';
import { type Location, useBeforeUnload, useBlocker } from 'react-router-dom';
import { useText } from '../i18n/useText.ts';
import { texts } from './texts.ts';

/**
 * Holds back a move to another page or tab while `when` holds, and asks. The move goes on by itself once
 * it no longer holds. Before a reload or a closed window, the browser asks instead. A screen can have
 * one at most.
 */
export function LeaveDialog({
  when,
  title,
  children,
}: {
  when: boolean;
  title?: string;
  /** What would be lost. */
  children: ReactNode;
}): ReactNode {
  const [t, titleId] = [useText(), useId()];
  const blocker = useBlocker(
    ({ currentLocation, nextLocation }) =>
      when && placeOf(currentLocation) !== placeOf(nextLocation),
  );
  useBeforeUnload((event) => when && event.preventDefault());
  useEffect(() => void (when || blocker.proceed?.()), [when, blocker]);
  if (blocker.state !== 'blocked') return null;
  return (
    <Dialog open fullWidth onClose={() => blocker.reset()} aria-labelledby={titleId}>
      <DialogTitle id={titleId}>{title ?? t(texts.leaveUnsaved)}</DialogTitle>
      <DialogContent>{children}</DialogContent>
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

/** The address without what only narrows a screen, such as a filter. */
function placeOf({ pathname, search }: Location): string {
  return `${pathname} ${new URLSearchParams(search).get('tab')}`;
}
