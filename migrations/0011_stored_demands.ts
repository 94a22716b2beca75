import type { Knex } from 'knex';

const REPORTS = [
  ['four_year_dossier', 'laboratory_id'],
  ['mid_term_dossier', 'laboratory_id'],
  ['project_review_dossier', 'project_id'],
  ['mixed_team_review_dossier', 'mixed_team_id'],
];

/** Ties each draft report to its subject, and gives a withdrawn appeal its first result back. */
export async function up(knex: Knex): Promise<void> {
  for (const [form, subject] of REPORTS) {
    await knex.raw(`
      update demand set ${subject} = f.${subject} from ${form} f
      where f.demand_id = demand.id and demand.status = 0`);
  }
  await knex.raw(`
    update demand set withdrawn = false, round = 1, decision = ruling.decision, outcome = ruling.outcome,
      reason = ruling.reason, decided_on = ruling.decided_on
    from demand_decision ruling
    where ruling.demand_id = demand.id and ruling.round = 1 and demand.withdrawn and demand.round > 1`);
}
