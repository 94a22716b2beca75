import { type Case, type Expert, type Tie, matchOf } from './matching.ts';

export interface Proposal {
  pairs: { demand_id: number; expert_id: number }[];
  /** Demands that too few experts of their field can take. */
  shortfalls: { demand_id: number; missing: number }[];
}

interface Opening {
  demand: Case;
  missing: number;
  candidates: { expert: Expert; affinity: number }[];
}

/**
 * Fills each demand's seats with experts of its field who have no conflict. The demands with the
 * fewest candidates choose first, one seat each in turn; a seat goes to the lightest load, where
 * a point of affinity is worth one dossier.
 */
export function proposeAssignment(
  demands: Case[],
  experts: Expert[],
  { seats, maxLoad }: { seats: number; maxLoad: number },
): Proposal {
  const pool = experts.map((expert) => ({ ...expert })).sort((a, b) => a.id - b.id);
  const tied = indexByTie(pool);
  const openings = demands
    .filter((demand) => demand.seated < seats)
    .map((demand) => ({
      demand,
      missing: seats - demand.seated,
      candidates: candidatesFor(demand, pool, tied),
    }))
    .sort((a, b) => a.candidates.length - b.candidates.length || a.demand.id - b.demand.id);

  const pairs: Proposal['pairs'] = [];
  for (let owed = seats; owed > 0; owed -= 1) {
    for (const opening of openings.filter(({ missing }) => missing === owed)) {
      const expert = takeBest(opening, maxLoad);
      if (!expert) continue;
      expert.load += 1;
      opening.missing -= 1;
      pairs.push({ demand_id: opening.demand.id, expert_id: expert.id });
    }
  }
  return {
    pairs: pairs.sort((a, b) => a.demand_id - b.demand_id),
    shortfalls: openings
      .filter(({ missing }) => missing > 0)
      .map(({ demand, missing }) => ({ demand_id: demand.id, missing })),
  };
}

function candidatesFor(
  demand: Case,
  pool: Expert[],
  tied: Map<Tie, number[]>,
): Opening['candidates'] {
  const barred = new Set([...demand.asked, ...demand.ties.flatMap((tie) => tied.get(tie) ?? [])]);
  return pool
    .filter(({ id }) => !barred.has(id))
    .map((expert) => ({ expert, affinity: matchOf(demand, expert).affinity }))
    .filter(({ affinity }) => affinity > 0);
}

function takeBest({ candidates }: Opening, maxLoad: number): Expert | undefined {
  let best = -1;
  let lowest = Infinity;
  candidates.forEach(({ expert: { load }, affinity }, index) => {
    if (load < maxLoad && load - affinity < lowest) [best, lowest] = [index, load - affinity];
  });
  return best < 0 ? undefined : candidates.splice(best, 1)[0]?.expert;
}

function indexByTie(experts: Expert[]): Map<Tie, number[]> {
  const index = new Map<Tie, number[]>();
  for (const { id, ties } of experts) {
    for (const tie of ties) index.set(tie, [...(index.get(tie) ?? []), id]);
  }
  return index;
}
