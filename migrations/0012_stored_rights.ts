import type { Knex } from 'knex';

/** Brings stored records and roles under the rules on grids, shared works and equipment. */
export async function up(knex: Knex): Promise<void> {
  // Default grants come only with a new privilege, and these two are not new.
  await knex.raw(`
    insert into role__grants (owner_id, position, privilege_id, scope)
    select r.id, coalesce((select max(position) from role__grants where owner_id = r.id), 0) + row_number() over (), p.id, 'agency'
    from role r, privilege p
    where r.code = 'agency' and p.name in ('grids.update', 'grids.delete')
      and not exists (select from role__grants g where g.owner_id = r.id and g.privilege_id = p.id)`);

  // Event 3 is a record's creation.
  await knex.raw(`
    update grid set agency_id = u.agency_id
    from audit_entry e join "user" u on u.id = e.user_id
    where e.entity = 'grid' and e.record_id = grid.id and e.event = 3 and grid.agency_id is null`);

  await knex.raw(`
    update achievement a set was_validated = true
    where a.status <> 1
      and exists (select from audit_entry e where e.entity = 'achievement' and e.record_id = a.id and e.action = 'validate')`);

  // Equipment always stands where its laboratory does. A project may have been placed elsewhere on purpose.
  await knex.raw(`
    update equipment e set establishment_id = l.establishment_id, version = e.version + 1
    from laboratory l where l.id = e.laboratory_id and e.establishment_id is distinct from l.establishment_id`);
}
