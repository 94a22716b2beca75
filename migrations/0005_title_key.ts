import type { Knex } from 'knex';

/** Lets a work be found by its title, however the title is spaced and punctuated. */
export async function up(knex: Knex): Promise<void> {
  await knex.raw(String.raw`
    create function title_key(text) returns text language sql immutable strict parallel safe
    return left(regexp_replace(fold($1) collate "und-x-icu", '\m(and|et)\M|[^[:alnum:]]', '', 'g'), 100);

    create index "achievement:title_key" on achievement ((title_key(title) collate "C"));
    create index "achievement:translation_key" on achievement ((title_key(split_part(title, '[', -1)) collate "C"))
      where title like '%[%';
  `);
}
