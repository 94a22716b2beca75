import {
  type AnyRecord,
  type Values,
  formatNumber,
  inLanguage,
  isOffered,
  latinLanguage,
  valueAt,
} from 'makhbar/model';
import { permits, permitsField, requirePrivilege } from '../access/rights.ts';
import { FALSE, identifier, sql } from '../database/sql.ts';
import type { Sheet, SheetValue } from '../documents/table.ts';
import type { Entity } from '../entity.ts';
import { invalidField } from '../errors.ts';
import { audit, changesOf } from '../records/audit.ts';
import { whereOf } from '../records/filter.ts';
import { type Sort, orderOf } from '../records/order.ts';
import type { Context } from '../types.ts';
import { columnOf, exportedFields } from './columns.ts';
import { IMPORT_LIMITS } from './limits.ts';
import { pagesOf } from './loadMany.ts';
import { Names } from './names.ts';
import { spell } from './spell.ts';
import { texts } from './texts.ts';

export interface ExportQuery {
  filter?: Values;
  sort?: Sort;
}

/** A list as its reader may see it. A bad filter is refused here, before any byte is sent. */
export async function exportSheet(
  ctx: Context,
  entity: Entity,
  query: ExportQuery,
): Promise<Sheet> {
  const { language } = ctx;
  const ids = await logExport(ctx, entity, query);
  const fields = exportedFields(entity)
    .filter(isOffered)
    .filter((field) => permitsField(ctx, entity, field) !== FALSE);
  const columns = fields.map((field) => columnOf(entity, field, language));

  async function* rows(): AsyncIterable<SheetValue[]> {
    const spelling = { entity, language, names: new Names() };
    for await (const page of pagesOf(ctx, entity, ids)) {
      await spelling.names.learn(ctx, fields, page);
      for (const record of page as AnyRecord[]) {
        yield fields.map((field, index) =>
          columns[index]?.type
            ? (valueAt(record, field.name) as SheetValue)
            : spell(field, valueAt(record, field.name), spelling),
        );
      }
    }
  }
  return { title: inLanguage(entity.plural, language), language, columns, rows: rows() };
}

/** Logs who takes a list away, and whose private fields go with it. Returns its ids, in order. */
export async function logExport(
  ctx: Context,
  entity: Entity,
  { filter, sort }: ExportQuery,
): Promise<number[]> {
  requirePrivilege(ctx, `${entity.resource}.read`);
  const { exportedRows } = IMPORT_LIMITS;
  const hasPrivate = entity.fields.some(({ readRight }) => readRight === 'read_private');
  const listed = await ctx.db.row<{ ids: number[] | null; private: number[] | null }>(
    sql`select array_agg(id) as ids, array_agg(id) filter (where private) as private from (
      select t.id, ${hasPrivate ? permits(ctx, entity, 'read_private') : FALSE} as private
      from ${identifier(entity.name)} t where ${whereOf(ctx, entity, filter)}
      order by ${orderOf(ctx, entity, sort)} limit ${exportedRows + 1}) listed`,
    { planEachTime: true },
  );
  const ids = listed?.ids ?? [];
  if (ids.length > exportedRows)
    throw invalidField('filter', texts.tooManyToExport, {
      limit: formatNumber(exportedRows, latinLanguage()),
    });
  const facts = {
    rows: ids.length,
    ...(filter && { filter }),
    ...(listed?.private && { id: listed.private }),
  };
  const changes = changesOf(Object.keys(facts), undefined, facts);
  await audit(ctx, {
    event: 'display',
    entity,
    action: listed?.private ? 'export_private' : 'export',
    changes,
  });
  return ids;
}
