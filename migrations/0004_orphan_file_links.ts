import type { Knex } from 'knex';

/** Rows that a cascade deleted kept their files linked, and so out of the sweep's reach. */
export async function up(knex: Knex): Promise<void> {
  await knex.raw(`
    do $$
    declare holder text;
    begin
      for holder in select distinct entity from file_link where to_regclass(quote_ident(entity)) is not null loop
        execute format(
          'delete from file_link l where entity = %L and not exists (select from %I t where t.id = l.record_id)',
          holder, holder);
      end loop;
    end $$`);
}
