import type { TSchema } from '@sinclair/typebox';
import {
  type Context,
  type Entity,
  IdSchema,
  Type,
  component,
  expand,
  findRecords,
  holds,
  nullable,
  recordOf,
  typeName,
} from 'makhbar/api';
import { type BaseRecord, type Label, type Values, inLanguage, isValues } from 'makhbar/model';
import {
  diplomaEntity,
  domainEntity,
  establishmentEntity,
  gradeEntity,
  membershipEntity,
  scopusRecordEntity,
  searcherEntity,
  specialityEntity,
  teamEntity,
} from '../../generated/entities/index.ts';
import { namesOf } from '../profile/public.ts';

/** An entity's records, with the fields that classic clients expect besides. */
export interface View<Row extends BaseRecord = BaseRecord> {
  entity: Entity<Row>;
  schema: TSchema;
  /** The added fields. A client may send them back, to no effect. */
  added: string[];
  show(ctx: Context, rows: Row[]): Promise<object[]>;
}

const Name = nullable(Type.String());
const Domains = Type.Array(Type.Object({ id: IdSchema, domain_labels: Name }));

export function plain<Row extends BaseRecord>(entity: Entity<Row>): View<Row> {
  return { entity, schema: recordOf(entity), added: [], show: async (_ctx, rows) => rows };
}

export const searchers = extended(
  searcherEntity,
  {
    establishments: Type.Array(Type.Object({ id: IdSchema, establishment_labels_fr: Name })),
    domains: Domains,
    searcherFullName: Type.String(),
    gradeName: Name,
    specialityName: Name,
    diplomaName: Name,
  },
  async (ctx, rows) => {
    const establishment = await naming(
      { ...ctx, language: 'fr' },
      establishmentEntity,
      rows.flatMap((row) => row.establishments),
    );
    const domain = await naming(
      ctx,
      domainEntity,
      rows.flatMap((row) => row.domains),
    );
    const grade = await naming(
      ctx,
      gradeEntity,
      rows.map((row) => row.grade_id),
    );
    const speciality = await naming(
      ctx,
      specialityEntity,
      rows.map((row) => row.speciality_id),
    );
    const diploma = await naming(
      ctx,
      diplomaEntity,
      rows.map((row) => row.diploma_id),
    );
    return rows.map((row) => ({
      ...row,
      establishments: row.establishments.map((id) => ({
        id,
        establishment_labels_fr: establishment(id),
      })),
      domains: row.domains.map((id) => ({ id, domain_labels: domain(id) })),
      searcherFullName: nameIn(ctx, row.display),
      gradeName: grade(row.grade_id),
      specialityName: speciality(row.speciality_id),
      diplomaName: diploma(row.diploma_id),
    }));
  },
);

export const members = extended(membershipEntity, { searcherFullName: Name }, async (ctx, rows) => {
  const searcher = await naming(
    ctx,
    searcherEntity,
    rows.map((row) => row.searcher_id),
  );
  return rows.map((row) => ({ ...row, searcherFullName: searcher(row.searcher_id) }));
});

export const teams = extended(
  teamEntity,
  { domains: Domains, searchers: Type.Array(members.schema) },
  async (ctx, rows) => {
    const domain = await naming(
      ctx,
      domainEntity,
      rows.flatMap((row) => row.domains),
    );
    const memberships = holds(ctx, 'memberships.read')
      ? await findRecords(ctx, membershipEntity, {
          team_id: rows.map(({ id }) => id),
          current: true,
        })
      : [];
    const shown = await members.show(ctx, memberships);
    return rows.map((row) => ({
      ...row,
      domains: row.domains.map((id) => ({ id, domain_labels: domain(id) })),
      searchers: shown.filter((_, at) => memberships[at]?.team_id === row.id),
    }));
  },
);

export const scopusHistory = extended(
  scopusRecordEntity,
  { upTime: Name, updateByUserName: Name },
  async (_ctx, rows) =>
    rows.map((row) => ({ ...row, upTime: row.recorded_at, updateByUserName: row.recorded_by })),
);

export function nameIn({ language }: Context, name: Label): string {
  return inLanguage(name, language);
}

export async function showOne<Row extends BaseRecord>(
  ctx: Context,
  view: View<Row>,
  row: Row,
): Promise<unknown> {
  return (await view.show(ctx, [row]))[0];
}

/** A record as a classic client sends it, in the form that /api/v1 takes. */
export function inputFrom({ entity, added }: View, body: unknown): Values {
  if (!isValues(body)) return body as Values; // Refused by the operation, like any body of the wrong type.
  const lists = entity.fields.filter(({ kind }) => kind === 'references').map(({ name }) => name);
  const idOf = (item: unknown): unknown => (isValues(item) ? item.id : item);
  return Object.fromEntries(
    Object.entries(body)
      .filter(([name]) => !added.includes(name))
      .map(([name, value]) => [
        name,
        lists.includes(name) && Array.isArray(value) ? value.map(idOf) : value,
      ]),
  );
}

function extended<Row extends BaseRecord>(
  entity: Entity<Row>,
  fields: Record<string, TSchema>,
  show: View<Row>['show'],
): View<Row> {
  const record = expand(recordOf(entity)) as { properties: Values };
  const schema = Type.Unsafe({ ...record, properties: { ...record.properties, ...fields } });
  const added = Object.keys(fields).filter((name) => !(name in record.properties));
  return { entity, schema: component(`Classic${typeName(entity.name)}`, schema), added, show };
}

/** Gives the name of any of these records, in the reader's language. */
async function naming(
  ctx: Context,
  entity: Entity,
  ids: (number | null)[],
): Promise<(id: number | null) => string | null> {
  const found = await namesOf(ctx, entity, [...new Set(ids)]);
  const names = new Map<number | null, Label>(found.map(({ id, name }) => [id, name]));
  return (id) => {
    const name = names.get(id);
    return name ? nameIn(ctx, name) : null;
  };
}
