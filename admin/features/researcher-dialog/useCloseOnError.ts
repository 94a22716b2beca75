import { useAnnounce } from 'makhbar/admin';
import type { Text } from 'makhbar/model';
import { useEffect, useEffectEvent } from 'react';
import type { HttpError } from 'react-admin';

const NO_SUCH_RECORD = [400, 404];

/** A dialog whose subject cannot be loaded says why, and closes. */
export function useCloseOnError(error: Error | null, notFound: Text, onClose: () => void): void {
  const announce = useAnnounce();
  const giveUp = useEffectEvent((cause: Error) => {
    if (NO_SUCH_RECORD.includes((cause as HttpError).status)) announce.warn(notFound);
    else announce.failure(cause);
    onClose();
  });
  useEffect(() => {
    if (error) giveUp(error);
  }, [error]);
}
