import type { Knex } from 'knex';

/** Lets an article without an ISSN find its journal by name, and undoes Scimago's `&amp;`. */
export async function up(knex: Knex): Promise<void> {
  await knex.raw(`
    update journal set title = replace(title, '&amp;', '&'), publisher = replace(publisher, '&amp;', '&')
    where title like '%&amp;%' or publisher like '%&amp;%';

    create index "journal:title_key" on journal ((title_key(title) collate "C"));
    create index "achievement:journal_title_key" on achievement ((title_key(revue_name) collate "C"))
      where issn is null and eissn is null;
  `);
}
