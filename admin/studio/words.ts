import { type Wording, completeWording, inWords, isValues } from 'makhbar/model';
import type { Say } from '../core/i18n/useText.ts';

export function nameOf(key: string): string {
  return key.slice(key.indexOf('/') + 1);
}

export function isEntity(key: string): boolean {
  return key.startsWith('entities/');
}

/** What the application would call an entity, a field or a choice. */
export function labelOf(t: Say, name: string, schema: unknown): string {
  const { 'x-label': label, label: own, title } = isValues(schema) ? schema : {};
  const wording = label ?? own ?? title;
  const words =
    typeof wording === 'string' || isValues(wording)
      ? completeWording(wording as Wording)
      : undefined;
  return typeof words?.fr === 'string' ? t(words) : inWords(name);
}
