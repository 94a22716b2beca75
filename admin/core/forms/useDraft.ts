import type { Values } from 'makhbar/model';
import { useEffect, useState } from 'react';
import type { UseFormReturn } from 'react-hook-form';

export interface Draft {
  wasRestored: boolean;
  /** Forgets the draft, and leaves the form as it is. */
  forget(): void;
  /** Forgets the draft, and puts the form back as it started. */
  discard(): void;
}

const USER_EVENTS = ['input', 'click', 'keydown'];

/** Keeps what was typed for as long as the browser tab lives, through reloads and navigation. */
export function useDraft(key: string, form: UseFormReturn<Values>): Draft {
  const [wasRestored, setRestored] = useState(false);
  useEffect(() => {
    const initial = form.formState.defaultValues ?? {};
    const kept: Values = JSON.parse(sessionStorage.getItem(key) ?? '{}');
    if (Object.keys(kept).length > 0) {
      form.reset({ ...initial, ...kept }, { keepDefaultValues: true });
      setRestored(true);
    }
    // What the form fills in by itself, before the user has acted, is no draft.
    let hasActed = false;
    const left = new AbortController();
    for (const type of USER_EVENTS)
      document.addEventListener(type, () => (hasActed = true), {
        capture: true,
        signal: left.signal,
      });
    const unsubscribe = form.subscribe({
      formState: { values: true },
      callback: ({ values }) =>
        hasActed && sessionStorage.setItem(key, JSON.stringify(differences(values, initial))),
    });
    return () => {
      left.abort();
      unsubscribe();
    };
  }, [key, form]);
  const forget = (): void => sessionStorage.removeItem(key);
  return {
    wasRestored,
    forget,
    discard() {
      form.reset();
      forget();
      setRestored(false);
    },
  };
}

/** The entries of `values` that `before` does not have. */
export function differences(values: Values, before: Values): Values {
  const asText = (value: unknown): string => JSON.stringify(value === '' ? null : (value ?? null));
  return Object.fromEntries(
    Object.entries(values).filter(([name, value]) => asText(value) !== asText(before[name])),
  );
}
