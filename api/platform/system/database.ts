import { LabelSchema, Type, defineRoute, identifier, joinSql, sql } from 'makhbar/api';

export const databaseRoute = defineRoute({
  method: 'GET',
  url: '/system/database',
  operationId: 'getSystemDatabase',
  heavy: true,
  summary: 'Get the sizes of the tables and files, and the applied migrations',
  tag: 'system',
  access: { privilege: 'system.read' },
  response: Type.Object({
    embedded: Type.Boolean(),
    files: Type.Object({ count: Type.Integer(), size: Type.Number() }),
    tables: Type.Array(
      Type.Object({
        name: Type.String(),
        label: LabelSchema,
        rows: Type.Integer(),
        size: Type.Number({ description: 'In bytes, with its indexes and child lists.' }),
      }),
    ),
    migrations: Type.Array(
      Type.Object({ name: Type.String(), applied_at: Type.String({ format: 'date-time' }) }),
    ),
  }),
  async handler({ ctx: { app, db } }) {
    const { entities } = app.registry;
    const measured = await db.rows<{ name: string; rows: number; size: number }>(sql`
      select e.name, e.rows,
        (select sum(pg_total_relation_size(oid))::bigint from pg_class
         where relnamespace = current_schema()::regnamespace and relkind = 'r' and split_part(relname, '__', 1) = e.name) as size
      from (${joinSql(
        entities.map(
          ({ name }) =>
            sql`select ${name}::text as name, count(*) as rows from ${identifier(name)}`,
        ),
        ' union all ',
      )}) e
      order by size desc, name`);
    const files = await db.row<{ count: number; size: number }>(
      sql`select count(*), coalesce(sum(size), 0) as size from stored_file`,
    );
    return {
      embedded: app.engine === 'embedded',
      files: files ?? { count: 0, size: 0 },
      tables: measured.map((table) => ({
        ...table,
        label: app.registry.entity(table.name).plural,
      })),
      migrations: await db.rows<{ name: string; applied_at: string }>(
        sql`select name, migration_time as applied_at from knex_migrations order by id desc`,
      ),
    };
  },
});
