import { Button, Dialog, DialogContent, DialogContentText, DialogTitle } from '@mui/material';
import { type ReactNode, useEffect, useState } from 'react';
import { expiry } from '../data/http.ts';
import { useText } from '../i18n/useText.ts';
import { texts as common } from '../texts.ts';
import { SignInForm } from './SignInForm.tsx';
import { signOut, useMe } from './session.ts';
import { texts } from './texts.ts';

/** Asks for the password over the current screen, so that an expired session loses nothing. */
export function RenewalDialog(): ReactNode {
  const t = useText();
  const { username } = useMe();
  const [waiting, setWaiting] = useState<((renewed: boolean) => void)[]>([]);
  useEffect(() => {
    expiry.renew = () => new Promise((resolve) => setWaiting((others) => [...others, resolve]));
    return () => {
      expiry.renew = undefined;
    };
  }, []);
  if (waiting.length === 0) return null;
  const resume = (): void => {
    waiting.forEach((resolve) => resolve(true));
    setWaiting([]);
  };
  return (
    <Dialog open maxWidth="xs" fullWidth sx={{ zIndex: 'snackbar' }}>
      <DialogTitle>{t(texts.expired)}</DialogTitle>
      <DialogContent>
        <DialogContentText sx={{ mb: 2 }}>{t(texts.expiredHelp)}</DialogContentText>
        <SignInForm username={username} onSignedIn={resume} />
        <Button fullWidth sx={{ mt: 1 }} onClick={signOut}>
          {t(common.cancel)}
        </Button>
      </DialogContent>
    </Dialog>
  );
}
