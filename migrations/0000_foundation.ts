import type { Knex } from 'knex';

/** Extensions and functions that generated tables and queries rely on. */
export async function up(knex: Knex): Promise<void> {
  await knex.raw(String.raw`
    create extension if not exists pg_trgm;
    create extension if not exists btree_gist;

    -- The same reduction as fold() in model/fold.ts.
    create function fold(text) returns text language sql immutable strict parallel safe
    return replace(replace(translate(
      lower(regexp_replace(
        normalize($1, nfkd) collate "C",
        '[\u0300-\u036f\u064b-\u065f\u0670\u0640\u200b-\u200f\u061c]', '', 'g'
      ) collate "und-x-icu"),
      'ىةٱکی’‘ʼ–—٠١٢٣٤٥٦٧٨٩۰۱۲۳۴۵۶۷۸۹',
      'يهاكي''''''--01234567890123456789'
    ), 'œ', 'oe'), 'æ', 'ae');

    create function cast_or_null(value text, model anyelement) returns anyelement
    language plpgsql as $$
    begin
      model := value;
      return model;
    exception when data_exception then
      return null;
    end $$;

    -- Undoes the statement that calls it, unless the condition holds.
    create function require(condition boolean) returns boolean language plpgsql as $$
    begin
      if condition then return true; end if;
      raise exception 'refused';
    end $$;

    -- History, files and rights name entities and fields, so they follow a rename.
    create function follow_rename(old_name text, new_name text) returns void
    language plpgsql as $$
    declare
      follower text;
    begin
      foreach follower in array array['audit_entry', 'file_link', 'privilege', 'catalogue_entry']
      loop
        continue when to_regclass(follower) is null;
        execute format('update %I set entity = $2 where entity = $1', follower)
          using old_name, new_name;
      end loop;
    end $$;

    create function follow_rename(owner text, old_name text, new_name text) returns void
    language plpgsql as $$
    begin
      if to_regclass('audit_entry') is not null then
        update audit_entry
        set changes = changes - old_name || jsonb_build_object(new_name, changes -> old_name)
        where entity = owner and jsonb_exists(changes, old_name);
      end if;
      if to_regclass('file_link') is not null then
        update file_link set field = new_name where entity = owner and field = old_name;
      end if;
    end $$;
  `);
}
