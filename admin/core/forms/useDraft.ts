import { type Values, isSameValue } from 'makhbar/model';
import { useEffect, useRef, useState } from 'react';
import type { UseFormReturn } from 'react-hook-form';
import type { SentEdit } from '../data/edits.ts';
import { newWriteKey } from '../data/writeKeys.ts';

/** What a draft must remember besides its values. */
interface Origin {
  /** The version of the record that the typing started from. */
  base?: Values;
  /** The `Idempotency-Key` to save it with, so that a retry after a reload is still a retry. */
  writeKey: string;
  /** The last save, until its reply comes. */
  unanswered?: SentEdit;
}

export interface Draft {
  wasRestored: boolean;
  origin(): Origin;

  amend(origin: Partial<Origin>): void;
  /** Forgets the draft, and leaves the form as it is. */
  forget(): void;
  /** Forgets the draft, and puts the form back as it started. */
  discard(): void;
}

const USER_EVENTS = ['input', 'click', 'keydown'];

/**
 * Keeps what was typed for as long as the browser tab lives, through reloads and navigation.
 * The draft of a `record` comes back over the version that it started from, not over a newer one.
 * A field named `password` is never kept.
 */
export function useDraft(key: string, form: UseFormReturn<Values>, record?: Values): Draft {
  const [wasRestored, setRestored] = useState(false);
  const [opened] = useState(record);
  const origin = useRef<Origin>({ base: opened, writeKey: newWriteKey() });
  useEffect(() => {
    const kept: Origin & { changes?: Values } = JSON.parse(sessionStorage.getItem(key) ?? '{}');
    const { changes = {}, ...earlier } = kept;
    if (Object.keys(changes).length > 0) {
      origin.current = earlier;
      form.reset({ ...startOf(form, earlier), ...changes }, { keepDefaultValues: true });
      setRestored(true);
    }
    // Values that the form fills in before the user types are not saved as a draft.
    let hasActed = false;
    const left = new AbortController();
    for (const type of USER_EVENTS)
      document.addEventListener(type, () => (hasActed = true), {
        capture: true,
        signal: left.signal,
      });
    const unsubscribe = form.subscribe({
      formState: { values: true },
      callback: ({ values }) => hasActed && store(key, form, origin.current, values),
    });
    return () => {
      left.abort();
      unsubscribe();
    };
  }, [key, form]);
  const forget = (): void => forgetDraft(key);
  return {
    wasRestored,
    origin: () => origin.current,
    amend(changes) {
      origin.current = { ...origin.current, ...changes };
      store(key, form, origin.current, form.getValues());
    },
    forget,
    discard() {
      origin.current = { base: opened, writeKey: newWriteKey() };
      form.reset();
      forget();
      setRestored(false);
    },
  };
}

export function forgetDraft(key: string): void {
  sessionStorage.removeItem(key);
}

/** The entries of `values` that `before` does not have. */
export function differences(values: Values, before: Values): Values {
  return Object.fromEntries(
    Object.entries(values).filter(([name, value]) => !isSameValue(value, before[name])),
  );
}

function startOf(form: UseFormReturn<Values>, { base }: Origin): Values {
  return { ...form.formState.defaultValues, ...base };
}

function store(key: string, form: UseFormReturn<Values>, origin: Origin, values: Values): void {
  const changes = { ...differences(values, startOf(form, origin)), password: undefined };
  sessionStorage.setItem(key, JSON.stringify({ ...origin, changes }));
}
