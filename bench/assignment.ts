// Compares two ways to assign a national campaign, then proposes and applies its assignment, in a
// database that it then drops.
// TEST_DATABASE_URL=postgres://… npx tsx bench/assignment.ts
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import {
  type Context,
  getRecord,
  insertRows,
  loadDemo,
  openApp,
  readSettings,
  systemContext,
} from 'makhbar/api';
import { addDays, today } from 'makhbar/model';
import { TYPE } from '../api/features/campaigns/kinds.ts';
import { STATUS } from '../api/features/demands/states.ts';
import { Chance, nth, times } from '../api/features/demo/chance.ts';
import { createCampaigns } from '../api/features/demo/demands/campaigns.ts';
import { applyAssignment, proposalFor } from '../api/features/expertise/assignment.ts';
import { proposeAssignment } from '../api/features/expertise/balance.ts';
import { matchOf } from '../api/features/expertise/matching.ts';
import { type Panel, loadPanel } from '../api/features/expertise/panel.ts';
import * as entities from '../api/generated/entities/index.ts';
import { blueprint } from '../api/generated/index.ts';
import { ROOT, createDatabase } from '../tests/support/database.ts';
import { assignGreedily } from './greedyAssignment.ts';

const SIZE = {
  demands: 5000,
  experts: 1000,
  peopleEach: 4,
  papers: 20_000,
  establishments: 180,
  domains: 30,
};

const dataDir = mkdtempSync(join(tmpdir(), 'makhbar-bench-'));
const { engine } = await createDatabase();
const app = await openApp({
  root: ROOT,
  blueprint,
  settings: readSettings({ DATA_DIR: dataDir, LOG_LEVEL: 'error' }),
  engine,
});
try {
  await loadDemo(app, { essentialOnly: true });
  const ctx = systemContext(app);
  const campaign = await fill(ctx);
  await compare(await loadPanel(ctx, await getRecord(ctx, entities.campaignEntity, campaign)));
  const { demands } = await timed('propose', () => proposalFor(ctx, campaign));
  const pairs = demands.flatMap(({ id, experts }) =>
    experts.map((expert) => ({ demand_id: id, expert_id: expert.id })),
  );
  const loads = demands.flatMap(({ experts }) => experts.map(({ load }) => load));
  console.log({ pairs: pairs.length, lightest: Math.min(...loads), heaviest: Math.max(...loads) });
  await timed('apply', () => applyAssignment(ctx, campaign, pairs));
} finally {
  await app.close();
  rmSync(dataDir, { recursive: true });
}

/** With room to spare, then with exactly as much room as there are seats. */
async function compare({ demands, experts }: Panel): Promise<void> {
  const demandOf = new Map(demands.map((demand) => [demand.id, demand]));
  const expertOf = new Map(experts.map((expert) => [expert.id, expert]));
  for (const maxLoad of [15, 10]) {
    const terms = { seats: 2, maxLoad };
    const methods = {
      greedy: () => Promise.resolve(assignGreedily(demands, experts, terms)),
      optimal: () => Promise.resolve(proposeAssignment(demands, experts, terms).pairs),
    };
    for (const [name, assign] of Object.entries(methods)) {
      const pairs = await timed(`${name}, at most ${maxLoad} each`, assign);
      const affinities = pairs.map(({ demand_id, expert_id }) => {
        const [demand, expert] = [demandOf.get(demand_id), expertOf.get(expert_id)];
        return demand && expert ? matchOf(demand, expert).affinity : 0;
      });
      const meanAffinity = affinities.reduce((sum, one) => sum + one) / pairs.length;
      console.log({ emptySeats: demands.length * terms.seats - pairs.length, meanAffinity });
    }
  }
}

async function timed<Result>(name: string, work: () => Promise<Result>): Promise<Result> {
  const [start, cpu] = [performance.now(), process.cpuUsage()];
  const result = await work();
  const { user, system } = process.cpuUsage(cpu);
  console.log(
    `${name}: ${((performance.now() - start) / 1000).toFixed(1)} s, of which ${((user + system) / 1e6).toFixed(1)} s of Node CPU`,
  );
  return result;
}

async function fill(ctx: Context): Promise<number> {
  const { db } = ctx;
  const chance = new Chance(5);
  const {
    id: campaign_id,
    agency_id,
    type,
  } = nth(
    (await createCampaigns(ctx)).filter((one) => one.type === TYPE.project),
    0,
  );
  const places = await insertRows(
    db,
    entities.establishmentEntity,
    times(SIZE.establishments, (n) => ({
      name_fr: `Université ${n}`,
      type: 'universite' as const,
    })),
  );
  const domains = await insertRows(
    db,
    entities.domainEntity,
    times(SIZE.domains, (n) => ({ name_fr: `Domaine ${n}` })),
  );
  const profile = (): { domains: number[]; keywords: string } => ({
    domains: [chance.pick(domains)],
    keywords: times(4, () => `sujet ${chance.between(1, 500)}`).join('|'),
  });
  const people = await insertRows(
    db,
    entities.searcherEntity,
    times(SIZE.experts + SIZE.demands * SIZE.peopleEach, (n) => ({
      lastname_fr: `Nom ${n}`,
      firstname_fr: 'Amel',
      establishments: [chance.pick(places)],
      ...(n < SIZE.experts && { ...profile(), email: `expert.${n}@example.org` }),
    })),
  );
  const term = { id_agency: agency_id, dt_start: today(), dt_end: addDays(today(), 365) };
  await insertRows(
    db,
    entities.expertContractEntity,
    people.slice(0, SIZE.experts).map((searcher_id) => ({ searcher_id, ...term })),
  );
  await insertRows(
    db,
    entities.achievementEntity,
    times(SIZE.papers, (n) => ({
      type: 103 as const,
      title: `Article ${n}`,
      year: new Date().getFullYear(),
      owners: [...new Set(times(3, () => chance.pick(people)))].map((searcher_id) => ({
        searcher_id,
      })),
    })),
  );
  const demands = await insertRows(
    db,
    entities.demandEntity,
    times(SIZE.demands, (n) => {
      const team = times(SIZE.peopleEach, (member) =>
        nth(people, SIZE.experts + n * SIZE.peopleEach + member),
      );
      return {
        ...profile(),
        campaign_id,
        agency_id,
        type,
        status: STATUS.review,
        number: `D-${n}`,
        title_fr: `Projet ${n}`,
        applicant_id: nth(team, 0),
        people: team,
      };
    }),
  );
  await insertRows(
    db,
    entities.submissionEntity,
    demands.map((demand_id) => ({ demand_id, number: `R-${demand_id}`, content: {} })),
  );
  await db.executeSql('analyze');
  return campaign_id;
}
