import { type Values, findField, inLatin, inSiteLanguage } from 'makhbar/model';
import { followDefaultGrants, recordDefaultGrants } from './access/defaultGrants.ts';
import type { Db } from './database/db.ts';
import { SETUP_LOCK } from './database/migrate.ts';
import { type Sql, identifier, joinSql, raw, sql } from './database/sql.ts';
import type { Entity } from './entity.ts';
import { installKeptReplies } from './http/keptReplies.ts';
import { installCursorKey } from './records/cursorKey.ts';
import { insertRows } from './records/store.ts';
import type { Registry } from './types.ts';

/** Gives the database the core's own tables, and the catalogue rows and privileges that it has not received yet. */
export async function install(outer: Db, registry: Registry): Promise<void> {
  await outer.transaction(async (db) => {
    await db.rows(sql`select pg_advisory_xact_lock(${SETUP_LOCK})`);
    await installKeptReplies(db);
    await installCursorKey(db);
    const roles = await db.rows<{ id: number }>(sql`select id from role`);
    const done = new Set<Entity>();
    const fillFrom = async (entity: Entity): Promise<void> => {
      if (!entity.catalogue || done.has(entity)) return;
      done.add(entity);
      for (const { reference } of entity.fields)
        if (reference) await fillFrom(registry.entity(reference.entity));
      await installCatalogue(db, entity, entity.catalogue.key, entity.catalogue.rows as Values[]);
    };
    for (const entity of registry.entities) await fillFrom(entity);
    if (await followDefaultGrants(db, registry.privileges)) await touchRoles(db);
    await installPrivileges(
      db,
      registry,
      roles.map(({ id }) => id),
    );
    await recordDefaultGrants(db, registry.privileges);
  });
}

/** Each row is offered once, so what an administrator changes or deletes stays so. */
async function installCatalogue(
  db: Db,
  entity: Entity,
  key: string,
  rows: Values[],
): Promise<void> {
  const fresh = await db.rows<{ key: string; present: boolean }>(sql`
    insert into catalogue_entry (entity, key)
    select ${entity.name}, offered from unnest(${rows.map((row) => String(row[key]))}::text[]) offered
    on conflict do nothing
    returning key, exists (select from ${identifier(entity.name)} t where t.${identifier(key)}::text = catalogue_entry.key) as present`);
  const missing = rows.filter((row) =>
    fresh.some((entry) => entry.key === String(row[key]) && !entry.present),
  );
  if (missing.length > 0)
    await insertRows(
      db,
      entity,
      missing.map((row) => inSiteLanguage(entity, row)),
    );
}

/** A default grant applies when its privilege, its scope or its role first appears. */
async function installPrivileges(db: Db, registry: Registry, formerRoles: number[]): Promise<void> {
  const { privileges } = registry;
  // A workspace that still holds the schemas of release 1 has no column for English.
  const english = ['subject_en', 'label_en'].filter((name) =>
    findField(registry.entity('privilege'), name),
  );
  const described = [
    'name',
    'subject_fr',
    'subject_ar',
    'label_fr',
    'label_ar',
    'scopes',
    ...english,
  ];
  const columns = joinSql(described.map(identifier));
  const valuesOf = (row: string): Sql => joinSql(described.map((name) => raw(`${row}.${name}`)));
  const declared = JSON.stringify(
    privileges.map(({ entity, resource, action, subject, label, scopes, grants }) => ({
      entity,
      action,
      scopes,
      grants,
      name: `${resource}.${action}`,
      subject_fr: inLatin(subject),
      subject_ar: subject.ar,
      subject_en: subject.en,
      label_fr: inLatin(label),
      label_ar: label.ar,
      label_en: label.en,
    })),
  );
  const rows = sql`jsonb_to_recordset(${declared}::jsonb) d(entity text, action text, name text,
    subject_fr text, subject_ar text, subject_en text, label_fr text, label_ar text, label_en text, scopes jsonb, grants jsonb)`;
  await db.rows(
    sql`delete from privilege where (entity, action) not in (select entity, action from ${rows})`,
  );
  const granted = await db.rows(sql`
    with declared as (select * from ${rows}),
    added as (
      insert into privilege (entity, action, ${columns})
      select entity, action, ${columns} from declared
      where (entity, action) not in (select entity, action from privilege)
      returning id, entity, action),
    known as (
      select id, entity, action, '[]'::jsonb as former_scopes from added
      union all select id, entity, action, scopes from privilege)
    insert into role__grants (owner_id, position, privilege_id, scope)
    select r.id, coalesce((select max(position) from role__grants where owner_id = r.id), 0) + row_number() over (partition by r.id), known.id, scope
    from known join declared d using (entity, action), jsonb_each(d.grants) held, jsonb_array_elements_text(held.value) offered(scope), role r
    where r.code = held.key and (r.id <> all(${formerRoles}::integer[]) or not former_scopes @> to_jsonb(scope))
      and not exists (select from role__grants g where (g.owner_id, g.privilege_id, g.scope) = (r.id, known.id, offered.scope))
    returning owner_id`);
  const renamed = await db.rows(sql`
    update privilege p set (${columns}) = (${valuesOf('d')}) from ${rows}
    where (p.entity, p.action) = (d.entity, d.action) and (${valuesOf('p')}) is distinct from (${valuesOf('d')})
    returning p.id`);
  const scopes = [...new Set(privileges.flatMap((privilege) => privilege.scopes))];
  const withdrawn = await db.rows(
    sql`delete from role__grants where scope <> all(${scopes}::text[]) returning owner_id`,
  );
  if (renamed.length + granted.length + withdrawn.length > 0) await touchRoles(db);
}

async function touchRoles(db: Db): Promise<void> {
  await db.rows(sql`update role set version = version + 1, updated_at = now()`);
}
