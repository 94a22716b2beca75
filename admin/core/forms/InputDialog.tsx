import { Alert, Dialog, type DialogProps } from '@mui/material';
import { type MouseEvent, type ReactNode, useState } from 'react';
import { useText } from '../i18n/useText.ts';
import { texts } from './texts.ts';

interface Props extends Omit<DialogProps, 'open' | 'onClose'> {
  /** Closing would lose something. */
  hasInput: boolean;
  onClose(): void;
}

/** An open dialog whose input survives a click beside it, and one Escape. */
export function InputDialog({ hasInput, onClose, children, ...rest }: Props): ReactNode {
  const t = useText();
  const [isWarned, setWarned] = useState(false);
  function dismiss({ detail = 0 }: { detail?: number }, reason: string): void {
    // The second half of a double click on the menu item that opened it lands on the backdrop.
    if (detail > 1) return;
    if (!hasInput || (isWarned && reason === 'escapeKeyDown')) onClose();
    else setWarned(true);
  }
  const isBeside = ({ target }: MouseEvent): boolean =>
    (target as Element).matches('.MuiDialog-container');
  return (
    <Dialog
      open
      fullWidth
      onClose={dismiss}
      onInput={() => setWarned(false)}
      onClick={(event) => isBeside(event) || setWarned(false)}
      // Keeps the caret where it was.
      onMouseDown={(event) => isBeside(event) && event.preventDefault()}
      {...rest}
    >
      {children}
      {isWarned && hasInput && (
        <Alert severity="warning" square sx={{ flex: 'none' }}>
          {t(texts.unsent)}
        </Alert>
      )}
    </Dialog>
  );
}
