// Runs in a subprocess, since a national call takes seconds.
import { type DemandVertex, type ExpertVertex, type Terms, fillSeats } from './flow.ts';
import { type Case, type Expert, affinityOf } from './matching.ts';

/** Why the other experts of a demand's field cannot take its empty seats: how many for each reason. */
export interface Obstacles {
  asked: number;
  conflict: number;
  full: number;
}

export interface Proposal {
  pairs: { demand_id: number; expert_id: number }[];
  /** Demands that too few experts of their field can take. */
  shortfalls: { demand_id: number; missing: number; obstacles: Obstacles }[];
}

type Candidate = Expert & ExpertVertex;
type Opening = DemandVertex & Omit<Obstacles, 'full'>;
type Index = Map<string | number, Candidate[]>;

/** Fills every seat that experts of the demand's field can fill, with no conflict or overload. */
export function proposeAssignment(demands: Case[], experts: Expert[], terms: Terms): Proposal {
  const byId = (a: { id: number }, b: { id: number }): number => a.id - b.id;
  const pool = experts
    .toSorted(byId)
    .map((expert): Candidate => ({ ...expert, distance: 0, taken: new Set() }));
  const indexes = {
    ties: indexBy(pool, 'ties'),
    domains: indexBy(pool, 'domains'),
    keywords: indexBy(pool, 'keywords'),
  };
  const openings = demands
    .filter(({ seated }) => seated < terms.seats)
    .sort(byId)
    .map((demand) => openingFor(demand, indexes));
  fillSeats(openings, pool, terms);
  return {
    pairs: openings.flatMap(({ id, links }) =>
      links
        .filter(({ isTaken }) => isTaken)
        .map(({ expert }) => ({ demand_id: id, expert_id: expert.id })),
    ),
    shortfalls: openings
      .filter(({ seated }) => seated < terms.seats)
      .map(({ id, seated, links, asked, conflict }) => ({
        demand_id: id,
        missing: terms.seats - seated,
        // Any of these who had room left would have been seated.
        obstacles: { asked, conflict, full: links.filter(({ isTaken }) => !isTaken).length },
      })),
  };
}

function openingFor(
  demand: Case,
  indexes: Record<'ties' | 'domains' | 'keywords', Index>,
): Opening {
  const tied = countShared(demand.ties, indexes.ties);
  const domains = countShared(demand.domains, indexes.domains);
  const keywords = countShared(demand.keywords, indexes.keywords);
  const { id, seated } = demand;
  const opening: Opening = { id, seated, distance: 0, links: [], asked: 0, conflict: 0 };
  for (const expert of new Set([...domains.keys(), ...keywords.keys()])) {
    const affinity = affinityOf(domains.get(expert) ?? 0, keywords.get(expert) ?? 0);
    if (demand.asked.includes(expert.id)) opening.asked += 1;
    else if (tied.has(expert)) opening.conflict += 1;
    else opening.links.push({ demand: opening, expert, affinity, isTaken: false });
  }
  return opening;
}

function indexBy(experts: Candidate[], trait: 'ties' | 'domains' | 'keywords'): Index {
  const index: Index = new Map();
  for (const expert of experts) {
    for (const key of expert[trait]) {
      if (!index.has(key)) index.set(key, []);
      index.get(key)?.push(expert);
    }
  }
  return index;
}

function countShared(keys: (string | number)[], index: Index): Map<Candidate, number> {
  const counts = new Map<Candidate, number>();
  for (const key of keys)
    for (const expert of index.get(key) ?? []) counts.set(expert, (counts.get(expert) ?? 0) + 1);
  return counts;
}
