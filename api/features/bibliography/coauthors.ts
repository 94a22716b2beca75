import { type Context, inTurns, permits, sql } from 'makhbar/api';
import { LIKENESS, type Label, pairLabel, soundKeyOf } from 'makhbar/model';
import { searcherEntity } from '../../generated/entities/index.ts';
import { soundingLike } from '../searchers/public.ts';
import { type Author, EVIDENCE, familyLikeness, fitOf, looseFitOf } from '../works/public.ts';

export interface Person {
  id: number;
  lastname_fr: string | null;
  firstname_fr: string | null;
  lastname_ar: string | null;
  firstname_ar: string | null;
  orcid: string | null;
  scopus_id: string | null;
  establishment_id: number | null;
  /** Shares an establishment with the researcher whose publications these are. */
  colleague: boolean;
}

export interface Match {
  /** Proposed only when there is little doubt. */
  searcher_id: number | null;
  candidates: { id: number; name: Label; establishment: Label | null }[];
}

export interface Directory {
  /** The researcher whose publications these are. */
  owner?: Person;
  /** By ORCID iD and Scopus id. */
  identified: Map<string, Person>;
  /** By a family name as it is signed. */
  named: Map<string, Person[]>;
  /** By signature, since the same authors sign many of one researcher's works. */
  guessed: Map<string, Guess[]>;
  establishments: Map<number | null, Label>;
}

interface Guess {
  person: Person;
  isSure: boolean;
  weight: number;
}

const MAX_CANDIDATES = 5;
/** Common names fit tens of thousands of people, who would take too long to read in one turn. */
const PEOPLE_AT_ONCE = 2000;

/** Everyone in the registry who could be one of these authors. */
export async function directoryOf(
  ctx: Context,
  authors: Author[],
  ownerId: number | null,
): Promise<Directory> {
  const families = [...new Set(authors.map(({ family }) => family))];
  const ids = authors.flatMap(({ orcid, scopus_id }) => [orcid ?? [], scopus_id ?? []].flat());
  const found = await ctx.db.row<{ ids: number[] }>(
    sql`
      with ids as (select unnest(${ids}::text[]) as id)
      select coalesce(json_agg(t.id order by t.id), '[]') as ids from searcher t
      where ${permits(ctx, searcherEntity, 'read')} and (t.id = ${ownerId}
        or t.orcid in (table ids) or t.scopus_id in (table ids) or ${await soundingLike(ctx.db, families)})`,
    { planEachTime: true },
  );
  const people = await readPeople(ctx, found?.ids ?? [], ownerId);
  const identified = new Map<string, Person>();
  const byFamily = new Map<string, Person[]>();
  // A sound leads to a few family names, each compared once for all who bear it.
  const bySound = new Map<string, Person[][]>();
  for await (const person of inTurns(people)) {
    const { lastname_fr, lastname_ar, orcid, scopus_id } = person;
    for (const id of [orcid, scopus_id]) if (id) identified.set(id, person);
    const family = `${lastname_fr}/${lastname_ar}`;
    if (byFamily.get(family)?.push(person)) continue;
    const bearers = [person];
    byFamily.set(family, bearers);
    for (const sound of new Set([lastname_fr, lastname_ar].filter(Boolean).map(soundKeyOf)))
      bySound.set(sound, [...(bySound.get(sound) ?? []), bearers]);
  }
  const named = new Map<string, Person[]>();
  for await (const family of inTurns(families)) {
    const alike = (bySound.get(soundKeyOf(family)) ?? []).filter(
      ([bearer]) => bearer && familyLikeness(family, bearer) > LIKENESS.different,
    );
    named.set(family, alike.flat());
  }
  const owner = people.find(({ id }) => id === ownerId);
  return {
    owner,
    identified,
    named,
    guessed: new Map(),
    establishments: await establishmentNames(ctx),
  };
}

async function readPeople(
  { db }: Context,
  ids: number[],
  ownerId: number | null,
): Promise<Person[]> {
  const people: Person[] = [];
  for (let at = 0; at < ids.length; at += PEOPLE_AT_ONCE) {
    const some = await db.rows<Person>(
      sql`
      select t.id, t.lastname_fr, t.firstname_fr, t.lastname_ar, t.firstname_ar, t.orcid, t.scopus_id,
        (select target_id from searcher__establishments where owner_id = t.id order by position limit 1) as establishment_id,
        exists (select from searcher__establishments l join searcher__establishments mine using (target_id)
          where l.owner_id = t.id and mine.owner_id = ${ownerId}) as colleague
      from searcher t where t.id = any(${ids.slice(at, at + PEOPLE_AT_ONCE)}::integer[]) order by t.id`,
      { planEachTime: true },
    );
    people.push(...some);
  }
  return people;
}

async function establishmentNames({ db }: Context): Promise<Directory['establishments']> {
  const rows = await db.rows<{ id: number; fr: string | null; ar: string | null }>(
    sql`select id, name_fr as fr, name_ar as ar from establishment`,
  );
  return new Map(rows.map(({ id, fr, ar }) => [id, pairLabel(fr, ar)]));
}

/** Who in the registry each author of one work may be. Nobody is proposed twice. */
export async function matchAuthors(authors: Author[], directory: Directory): Promise<Match[]> {
  const ranked: Guess[][] = [];
  for await (const author of inTurns(authors)) {
    const signature = JSON.stringify([author.family, author.given, author.orcid, author.scopus_id]);
    const guesses = directory.guessed.get(signature) ?? guessesFor(author, directory);
    directory.guessed.set(signature, guesses);
    ranked.push(guesses);
  }
  const sure = ranked.map(clearBest);
  const claims = new Map<Person, Guess[]>();
  for (const guess of sure)
    if (guess)
      claims.set(
        guess.person,
        [...(claims.get(guess.person) ?? []), guess].sort(byWeight).slice(0, 2),
      );
  return ranked.map((guesses, at) => {
    const guess = sure[at];
    const isUncontested = guess && clearBest(claims.get(guess.person) ?? []) === guess;
    return {
      searcher_id: isUncontested ? guess.person.id : null,
      candidates: guesses.map(({ person }) => candidateOf(person, directory)),
    };
  });
}

function guessesFor(author: Author, { owner, identified, named }: Directory): Guess[] {
  const people = new Set([
    owner,
    ...[author.orcid, author.scopus_id].map((id) => identified.get(id ?? '')),
    ...(named.get(author.family) ?? []),
  ]);
  return [...people]
    .flatMap((person) => (person && guessOf(author, person, person === owner)) ?? [])
    .sort(byWeight)
    .slice(0, MAX_CANDIDATES);
}

/** Each weight prevails over all those below it, and over the closeness of the spelling. */
const WEIGHT = { identifier: 10_000, evidence: 100, owner: 50, colleague: 20 };

/** The less the signature shows, the closer the person must be to the researcher who imports. */
function guessOf(author: Author, person: Person, isOwner: boolean): Guess | undefined {
  const identified = { person, isSure: true, weight: WEIGHT.identifier };
  if (author.orcid && person.orcid) return author.orcid === person.orcid ? identified : undefined;
  if (author.scopus_id && author.scopus_id === person.scopus_id) return identified;
  const { evidence, spelling } = isOwner ? looseFitOf(author, person) : fitOf(author, person);
  if (evidence === EVIDENCE.none) return undefined;
  return {
    person,
    isSure: isOwner || evidence >= (person.colleague ? EVIDENCE.initial : EVIDENCE.fullName),
    weight:
      evidence * WEIGHT.evidence +
      (isOwner ? WEIGHT.owner : 0) +
      (person.colleague ? WEIGHT.colleague : 0) +
      spelling,
  };
}

function byWeight(a: Guess, b: Guess): number {
  return Number(b.isSure) - Number(a.isSure) || b.weight - a.weight;
}

/** The first of these, if it is sure and has no equal. */
function clearBest([best, next]: Guess[]): Guess | undefined {
  return best?.isSure && (!next || byWeight(best, next) < 0) ? best : undefined;
}

function candidateOf(person: Person, { establishments }: Directory): Match['candidates'][number] {
  const whole = (...names: (string | null)[]): string | null =>
    names.filter(Boolean).join(' ') || null;
  return {
    id: person.id,
    name: pairLabel(
      whole(person.lastname_fr, person.firstname_fr),
      whole(person.lastname_ar, person.firstname_ar),
    ),
    establishment: establishments.get(person.establishment_id) ?? null,
  };
}
