import { type Language, LOCALES } from './text.ts';

/** Deadlines and clocks are those of Algiers, which keeps UTC+1 all year. */
export const TIME_ZONE = 'Africa/Algiers';
const OFFSET = '+01:00';
const OFFSET_MS = 3_600_000;

export function today(): string {
  return toWallClock(new Date().toISOString()).slice(0, 10);
}

export function addDays(date: string, days: number): string {
  return new Date(Date.parse(date) + days * 86_400_000).toISOString().slice(0, 10);
}

export function isDate(text: string): boolean {
  if (!/^[1-9]\d{3}-\d\d-\d\d$/.test(text)) return false;
  // The 31st of a short month is read as a day of the next.
  return new Date(text).getUTCDate() === Number(text.slice(8));
}

export function isInstant(text: string): boolean {
  const shape = /^.{10}T([01]\d|2[0-3]):\d\d(:\d\d(\.\d+)?)?(Z|[+-]\d\d:\d\d)$/;
  if (!shape.test(text) || !isDate(text.slice(0, 10))) return false;
  const year = new Date(text).getUTCFullYear();
  return year >= 1000 && year <= 9999;
}

/** An instant as the clocks of Algiers show it: `YYYY-MM-DDTHH:mm`. */
export function toWallClock(instant: string): string {
  return new Date(Date.parse(instant) + OFFSET_MS).toISOString().slice(0, 16);
}

export function fromWallClock(wallClock: string): string {
  return new Date(`${wallClock}:00${OFFSET}`).toISOString();
}

/** A calendar date is rearranged as text, so no time zone can move it. */
export function formatDate(date: string): string {
  return date.slice(0, 10).split('-').reverse().join('/');
}

export function formatInstant(instant: string): string {
  const wallClock = toWallClock(instant);
  return `${formatDate(wallClock)} ${wallClock.slice(11)}`;
}

/** With the month in words, as in letters. */
export function formatLongDate(date: string, language: Language): string {
  return new Intl.DateTimeFormat(LOCALES[language], { dateStyle: 'long', timeZone: 'UTC' }).format(
    new Date(date.slice(0, 10)),
  );
}
