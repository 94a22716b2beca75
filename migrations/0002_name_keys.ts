import type { Knex } from 'knex';

/** The keys follow the matcher's rules, and are made again when first needed. */
export async function up(knex: Knex): Promise<void> {
  await knex.raw('delete from name_key');
}
