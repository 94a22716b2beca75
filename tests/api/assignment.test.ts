import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { proposeAssignment } from '../../api/features/expertise/balance.ts';
import { conflictsBetween, matchOf } from '../../api/features/expertise/matching.ts';

const SEEDED = { seed: 5, numRuns: 200 };

describe('a proposed assignment', () => {
  const profile = {
    ties: fc.subarray(
      [1, 2, 3, 4, 5, 6].map((id) => `establishment:${id}`),
      { maxLength: 2 },
    ),
    domains: fc.subarray([1, 2, 3]),
    keywords: fc.subarray(['eau', 'sol']),
  };
  const numbered = (record, maxLength = 12) =>
    fc
      .array(fc.record(record), { maxLength })
      .map((rows) => rows.map((row, id) => ({ ...row, id })));
  const cases = numbered({ ...profile, asked: fc.subarray([0, 1]), seated: fc.nat(2) });
  const pool = numbered({ ...profile, load: fc.nat(5) });
  const terms = { seats: 2, maxLoad: 4 };

  test('breaks no rule, accounts for every seat, and ignores the order given', () =>
    fc.assert(
      fc.asyncProperty(cases, pool, async (demands, experts) => {
        const { pairs, shortfalls } = proposeAssignment(demands, experts, terms);
        expect(new Set(pairs.map((pair) => JSON.stringify(pair))).size).toBe(pairs.length);
        for (const { demand_id, expert_id } of pairs) {
          const [demand, expert] = [demands[demand_id], experts[expert_id]];
          expect(conflictsBetween(demand, expert)).toEqual([]);
          expect(demand.asked).not.toContain(expert_id);
          expect(matchOf(demand, expert).affinity).toBeGreaterThan(0);
          expect(
            expert.load + pairs.filter((pair) => pair.expert_id === expert_id).length,
          ).toBeLessThanOrEqual(terms.maxLoad);
        }
        for (const { id, seated } of demands) {
          const missing = shortfalls.find(({ demand_id }) => demand_id === id)?.missing ?? 0;
          expect(seated + missing + pairs.filter(({ demand_id }) => demand_id === id).length).toBe(
            terms.seats,
          );
        }
        expect(proposeAssignment(demands.toReversed(), experts.toReversed(), terms)).toEqual({
          pairs,
          shortfalls,
        });
      }),
      SEEDED,
    ));

  const alike = (count, more) =>
    Array.from({ length: count }, (_, id) => ({
      id,
      ties: [],
      domains: [1],
      keywords: [],
      ...more,
    }));

  test('spreads the load evenly between equal experts', async () => {
    const { pairs } = proposeAssignment(
      alike(30, { asked: [], seated: 0 }),
      alike(7, { load: 0 }),
      { seats: 2, maxLoad: 50 },
    );
    const loads = alike(7).map(
      ({ id }) => pairs.filter(({ expert_id }) => expert_id === id).length,
    );
    expect(loads.sort()).toEqual([8, 8, 8, 9, 9, 9, 9]);
  });

  test('keeps a rare expert for the demand that has no other', async () => {
    const [common, rare] = alike(2, { asked: [], seated: 0 });
    const [versatile, ordinary] = alike(2, { load: 0 });
    const { shortfalls } = proposeAssignment(
      [common, { ...rare, domains: [2] }],
      [{ ...versatile, domains: [1, 2] }, ordinary],
      { seats: 1, maxLoad: 1 },
    );
    expect(shortfalls).toEqual([]);
  });

  test('is as good as the best of all assignments, tried one by one', () => {
    const few = [
      numbered({ ...profile, asked: fc.subarray([0]), seated: fc.nat(1) }, 4),
      numbered({ ...profile, load: fc.integer({ min: 1, max: 3 }) }, 4),
    ];
    return fc.assert(
      fc.asyncProperty(...few, async (demands, experts) => {
        const { pairs } = proposeAssignment(demands, experts, terms);
        const allowed = demands.flatMap((demand) =>
          experts
            .filter((one) => !demand.asked.includes(one.id) && matchOf(demand, one).affinity > 0)
            .filter((one) => conflictsBetween(demand, one).length === 0)
            .map((one) => ({ demand_id: demand.id, expert_id: one.id })),
        );
        const best = allowed
          .reduce((sets, pair) => [...sets, ...sets.map((set) => [...set, pair])], [[]])
          .reduce((least, set) => Math.min(least, costOf(set, demands, experts)), Infinity);
        expect(costOf(pairs, demands, experts)).toBe(best);
      }),
      { ...SEEDED, numRuns: 500 },
    );
  });

  /** A first seat outweighs any second one, and a second one any load or affinity. */
  function costOf(pairs, demands, experts) {
    const seated = demands.map((demand) => demand.seated);
    const loads = experts.map((expert) => expert.load);
    let cost = 0;
    for (const { demand_id, expert_id } of pairs) {
      const [seat, load] = [seated[demand_id]++, loads[expert_id]++];
      if (seat >= terms.seats || load >= terms.maxLoad) return Infinity;
      cost += load - matchOf(demands[demand_id], experts[expert_id]).affinity - [1e6, 1e3][seat];
    }
    return cost;
  }

  test('moves a whole chain of demands off their best experts to fill one more seat', async () => {
    const demands = alike(50, { asked: [], seated: 0 }).map((demand) => ({
      ...demand,
      domains: demand.id < 49 ? [demand.id, demand.id + 1] : [49],
      keywords: [`sujet ${demand.id + 1}`],
    }));
    const experts = alike(50, { load: 0 }).map((expert) => ({
      ...expert,
      domains: [expert.id],
      keywords: [`sujet ${expert.id}`],
    }));
    const { pairs } = proposeAssignment(demands, experts, { seats: 1, maxLoad: 1 });
    expect(pairs).toEqual(demands.map(({ id }) => ({ demand_id: id, expert_id: id })));
  });

  test('says why a seat stays empty', async () => {
    const [demand, lonely] = alike(2, { asked: [], seated: 0 });
    const [free, asked, colleague, busy, foreign] = alike(5, { load: 0 });
    const ties = ['establishment:1'];
    const { shortfalls } = proposeAssignment(
      [
        { ...demand, ties, asked: [asked.id] },
        { ...lonely, domains: [9] },
      ],
      [free, asked, { ...colleague, ties }, { ...busy, load: 4 }, { ...foreign, domains: [2] }],
      terms,
    );
    expect(shortfalls).toEqual([
      { demand_id: 0, missing: 1, obstacles: { asked: 1, conflict: 1, full: 1 } },
      { demand_id: 1, missing: 2, obstacles: { asked: 0, conflict: 0, full: 0 } },
    ]);
  });
});
