import { type Context, permits, sql } from 'makhbar/api';
import { type Label, fold } from 'makhbar/model';
import { searcherEntity } from '../../generated/entities/index.ts';
import type { Author } from './work.ts';

export interface Person {
  id: number;
  lastname_fr: string | null;
  firstname_fr: string | null;
  lastname_ar: string | null;
  firstname_ar: string | null;
  orcid: string | null;
  scopus_id: string | null;
  establishment: Partial<Record<'fr' | 'ar', string | null>> | null;
  /** Shares an establishment with the researcher whose publications these are. */
  colleague: boolean;
}

export interface Match {
  /** Proposed only when there is little doubt. */
  searcher_id: number | null;
  candidates: { id: number; name: Label; establishment: Label | null }[];
}

/** People by family name, ORCID iD and Scopus id. */
export type Directory = Map<string, Person[]>;

const MAX_CANDIDATES = 5;
const SEPARATORS = "[ '.-]";

/** Everyone in the registry who could be one of these authors. */
export async function directoryOf(
  ctx: Context,
  authors: Author[],
  ownerId: number | null,
): Promise<Directory> {
  const keys = [...new Set(authors.flatMap(keysOf))];
  const people = await ctx.db.rows<Person>(
    sql`
      with keys as (select unnest(${keys}::text[]) as key)
      select t.id, t.lastname_fr, t.firstname_fr, t.lastname_ar, t.firstname_ar, t.orcid, t.scopus_id,
        (select json_build_object('fr', e.name_fr, 'ar', e.name_ar) from searcher__establishments l
          join establishment e on e.id = l.target_id where l.owner_id = t.id order by l.position limit 1) as establishment,
        exists (select from searcher__establishments l join searcher__establishments mine using (target_id)
          where l.owner_id = t.id and mine.owner_id = ${ownerId}) as colleague
      from searcher t
      where ${permits(ctx, searcherEntity, 'read')} and (t.orcid in (table keys) or t.scopus_id in (table keys)
        or regexp_replace(fold(t.lastname_fr), ${SEPARATORS}, '', 'g') in (table keys)
        or regexp_replace(fold(t.lastname_ar), ${SEPARATORS}, '', 'g') in (table keys))
      order by t.id`,
    { planEachTime: true },
  );
  const directory: Directory = new Map();
  for (const person of people)
    for (const key of new Set([
      nameKey(person.lastname_fr),
      nameKey(person.lastname_ar),
      person.orcid,
      person.scopus_id,
    ]))
      if (key) directory.set(key, [...(directory.get(key) ?? []), person]);
  return directory;
}

/** Who in the registry each author of one work may be. Nobody is proposed twice. */
export function matchAuthors(
  authors: Author[],
  directory: Directory,
  ownerId: number | null,
): Match[] {
  const ranked = authors.map((author) =>
    [...new Set(keysOf(author).flatMap((key) => directory.get(key) ?? []))]
      .map((person) => ({ person, likeness: likeness(author, person, ownerId) }))
      .filter((one) => one.likeness > LIKENESS.none)
      .sort((a, b) => b.likeness - a.likeness),
  );
  const sure = ranked.map(([best, next]) =>
    best && best.likeness >= LIKENESS.colleague && best.likeness !== next?.likeness
      ? best
      : undefined,
  );
  return ranked.map((candidates, at) => {
    const mine = sure[at];
    const isContested =
      mine &&
      sure.some(
        (other, place) =>
          place !== at && other?.person === mine.person && other.likeness >= mine.likeness,
      );
    return {
      searcher_id: mine && !isContested ? mine.person.id : null,
      candidates: candidates.slice(0, MAX_CANDIDATES).map(({ person }) => candidateOf(person)),
    };
  });
}

/** A family name and an initial fit many people in a country: alone, they make only a candidate. */
const LIKENESS = { none: 0, initial: 1, colleague: 2, fullName: 3, owner: 10, identifier: 100 };

function likeness(author: Author, person: Person, ownerId: number | null): number {
  if (author.orcid && person.orcid)
    return author.orcid === person.orcid ? LIKENESS.identifier : LIKENESS.none;
  if (author.scopus_id && author.scopus_id === person.scopus_id) return LIKENESS.identifier;
  const name = Math.max(
    givenLikeness(author.given, person.firstname_fr),
    givenLikeness(author.given, person.firstname_ar),
  );
  if (name === LIKENESS.none) return name;
  return (
    name +
    (person.id === ownerId ? LIKENESS.owner : 0) +
    (person.colleague ? LIKENESS.colleague : 0)
  );
}

function givenLikeness(written: string, registered: string | null): number {
  if (!registered || !written) return LIKENESS.none;
  const firstWord = (name: string): string => fold(name).split(/[ .-]/)[0] ?? '';
  const isInitials = /^\p{Lu}{1,3}$|^\p{L}{1,2}\.|^\p{L}[ -]|^\p{L}$/u.test(written);
  if (isInitials)
    return fold(registered).startsWith(fold(written).charAt(0)) ? LIKENESS.initial : LIKENESS.none;
  if (nameKey(written) === nameKey(registered)) return LIKENESS.fullName;
  return firstWord(written) === firstWord(registered) ? LIKENESS.initial : LIKENESS.none;
}

function keysOf({ family, orcid, scopus_id }: Author): string[] {
  return [nameKey(family), orcid, scopus_id].filter((key): key is string => Boolean(key));
}

/** "Aït Saïd", "Ait-Said" and "AITSAID" are one name. */
function nameKey(name: string | null): string {
  return fold(name ?? '').replace(new RegExp(SEPARATORS, 'g'), '');
}

function candidateOf(person: Person): Match['candidates'][number] {
  const either = (fr?: string | null, ar?: string | null): Label => ({
    fr: fr || ar || '',
    ar: ar || fr || '',
  });
  const whole = (...names: (string | null)[]): string => names.filter(Boolean).join(' ');
  return {
    id: person.id,
    name: either(
      whole(person.lastname_fr, person.firstname_fr),
      whole(person.lastname_ar, person.firstname_ar),
    ),
    establishment: person.establishment && either(person.establishment.fr, person.establishment.ar),
  };
}
