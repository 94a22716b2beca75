import { type UseMutationResult, useMutation, useQueryClient } from '@tanstack/react-query';
import type { Text } from 'makhbar/model';
import { useCallback } from 'react';
import { HttpError, useNotify } from 'react-admin';
import { useText } from '../i18n/useText.ts';
import { refusalLinesOf } from './http.ts';

const MESSAGE_MS = 5000;

export interface Announcer {
  success(text: Text): void;
  warn(text: Text): void;
  failure(error: unknown): void;
}

/** The messages that appear for a moment at the bottom of the screen. */
export function useAnnounce(): Announcer {
  const notify = useNotify();
  const t = useText();
  const show = (message: string, type: 'success' | 'warning' | 'error'): void =>
    notify(message, { type, autoHideDuration: MESSAGE_MS, multiLine: true });
  return {
    success: (text) => show(t(text), 'success'),
    warn: (text) => show(t(text), 'warning'),
    failure: (error) => show(refusalLinesOf(error).join('\n'), 'error'),
  };
}

/** Fetches again whatever is on screen. */
export function useReload(): () => Promise<void> {
  const client = useQueryClient();
  return useCallback(() => client.invalidateQueries(), [client]);
}

/** A write behind a button: it announces its outcome and reloads the screen's data. */
export function useAction<Result, Input = void>(
  run: (input: Input) => Promise<Result>,
  success?: Text,
): UseMutationResult<Result, Error, Input> {
  const announce = useAnnounce();
  const reload = useReload();
  return useMutation<Result, Error, Input>({
    mutationFn: run,
    onError(error) {
      announce.failure(error);
      // Someone else has acted, so what the screen offers is out of date.
      if (error instanceof HttpError && [404, 409].includes(error.status)) void reload();
    },
    onSuccess() {
      if (success) announce.success(success);
      void reload();
    },
  });
}
