import { type ApiDocument, type Part, surfaceOf } from './surface.ts';

export interface Break {
  subject: string;
  what: string;
  remedy: string;
}

/** What a client written for `before` would find broken in `after`, each said once. */
export function findBreaks(before: ApiDocument, after: ApiDocument): Break[] {
  const current = surfaceOf(after);
  const breaks = [...surfaceOf(before)].flatMap(([key, old]) => {
    const part = current.get(key);
    if (part)
      return [
        ...changedType(old, part),
        ...lostValues(old, part),
        ...changedPresence(old, part, (name) => current.has(`${key}.${name}`)),
      ];
    return old.parent && !current.has(old.parent) ? [] : [removal(old)];
  });
  return [...new Map(breaks.map((one) => [one.subject + one.what, one])).values()];
}

function removal({ side, subject }: Part): Break {
  const remedy =
    side === 'operation'
      ? 'Keep the route, or the "x-resource", operation or transition that gave it.'
      : `Keep it; if the field has a new name, add "x-aliases": ["${subject.split('.').at(-1)}"] to it.`;
  return { subject, what: 'is gone.', remedy };
}

/** A request may take more types than it did, and a reply may give fewer. */
function changedType(old: Part, part: Part): Break[] {
  const [narrow, wide] = old.side === 'request' ? [old.types, part.types] : [part.types, old.types];
  const fits = (type: string): boolean =>
    wide.includes(type) || (type === 'integer' && wide.includes('number'));
  if (wide.length === 0 || narrow.every(fits)) return [];
  const what = `was ${old.types.join(' or ')}, and is now ${part.types.join(' or ')}.`;
  return [{ subject: old.subject, what, remedy: 'Keep it as it was, and add a new field.' }];
}

function lostValues({ side, subject, values }: Part, part: Part): Break[] {
  if (!part.values) return [];
  if (!values)
    return side === 'request'
      ? [{ subject, what: 'now takes listed values only.', remedy: 'Add a new field instead.' }]
      : [];
  return values
    .filter((value) => !part.values?.includes(value))
    .map((value) => ({
      subject,
      what: `has lost the value ${JSON.stringify(value)}.`,
      remedy: 'Keep the value in its enumeration.',
    }));
}

function changedPresence(old: Part, part: Part, exists: (field: string) => boolean): Break[] {
  const isAssuredBy = (sets: string[][], names: string[]): boolean =>
    sets.some((set) => set.every((name) => names.includes(name)));
  const owner = (names: string[]): string => `${part.owner}.${names.join('|')}`;
  if (old.side === 'request')
    return part.required
      .filter((names) => !isAssuredBy(old.required, names))
      .map((names) => ({
        subject: owner(names),
        what: 'is newly required.',
        remedy: 'Give it a "default", or leave it optional.',
      }));
  return old.required
    .filter((names) => names.every(exists) && !isAssuredBy(part.required, names))
    .map((names) => ({
      subject: owner(names),
      what: 'may now be absent.',
      remedy: 'Leave it readable by all who read the record.',
    }));
}
