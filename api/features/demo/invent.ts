import { fold } from 'makhbar/model';
import type { Chance } from './chance.ts';
import { LAST_NAMES, MEN, WOMEN, type Words } from './words/names.ts';
import { ANGLES } from './words/things.ts';

export interface Person {
  lastname_fr: string;
  lastname_ar: string;
  firstname_fr: string;
  firstname_ar: string;
  gender: 0 | 1;
}

export function inventPerson(chance: Chance): Person {
  const gender = chance.pick([0, 1] as const);
  const [lastname_fr, lastname_ar] = chance.pick(LAST_NAMES);
  const [firstname_fr, firstname_ar] = chance.pick(gender === 0 ? MEN : WOMEN);
  return { lastname_fr, lastname_ar, firstname_fr, firstname_ar, gender };
}

/** `serial` keeps the addresses of namesakes apart. */
export function inventEmail({ firstname_fr, lastname_fr }: Person, serial: number): string {
  return `${fold(`${firstname_fr}.${lastname_fr}`).replace(/[^a-z.]/g, '')}${serial}@example.org`;
}

export function inventTitle(chance: Chance, topics: Words[]): Words {
  const [topic, angle] = [chance.pick(topics), chance.pick(ANGLES)];
  return [`${topic[0]} : ${angle[0]}`, `${topic[1]}: ${angle[1]}`];
}

export function initials(name: string): string {
  const words = fold(name)
    .split(/[\s']/)
    .filter((word) => word.length > 3);
  return words.map((word) => word.charAt(0).toUpperCase()).join('');
}
