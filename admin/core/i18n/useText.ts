import {
  type Language,
  type Text,
  type TextParams,
  bindPunctuation,
  translate,
} from 'makhbar/model';
import { useCallback } from 'react';
import { usePreferences } from '../preferences.tsx';

export type Say = (text: Text, params?: TextParams) => string;

export function useLanguage(): Language {
  return usePreferences()[0].language;
}

/** Says a message, a label or a record's `display` in the user's language. */
export function useText(): Say {
  const language = useLanguage();
  return useCallback(
    (text, params) => bindPunctuation(translate(text, language, params)),
    [language],
  );
}
