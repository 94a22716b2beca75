import {
  type Context,
  type Entity,
  IdSchema,
  LabelSchema,
  type Static,
  Type,
  component,
  findRecords,
  getRecord,
  holds,
  nullable,
  recordOf,
  sql,
} from 'makhbar/api';
import type { Label } from 'makhbar/model';
import {
  agencyEntity,
  diplomaEntity,
  domainEntity,
  establishmentEntity,
  expertContractEntity,
  gradeEntity,
  postEntity,
  searcherEntity,
  specialityEntity,
} from '../../generated/entities/index.ts';
import { NamedSchema, namesOf } from './named.ts';

export const DetailsSchema = component(
  'SearcherDetails',
  Type.Object({
    searcher: recordOf(searcherEntity),
    contactable: Type.Boolean({
      description: 'They have an e-mail address, and are not the viewer.',
    }),
    establishments: Type.Array(NamedSchema),
    domains: Type.Array(NamedSchema),
    career: Type.Object({
      grade: nullable(LabelSchema),
      speciality: nullable(LabelSchema),
      diploma: nullable(LabelSchema),
      post: nullable(LabelSchema),
    }),
    contracts: Type.Array(
      Type.Object({
        id: IdSchema,
        dt_start: Type.String(),
        dt_end: Type.String(),
        agency: nullable(LabelSchema),
        is_current: Type.Boolean(),
      }),
    ),
  }),
);

export type SearcherDetails = Static<typeof DetailsSchema>;

/** A researcher as the viewer may see them, with the names of what they refer to. */
export async function searcherDetails(ctx: Context, id: number): Promise<SearcherDetails> {
  const searcher = await getRecord(ctx, searcherEntity, id);
  const nameOf = async (entity: Entity, key: number | null): Promise<Label | null> =>
    (await namesOf(ctx, entity, [key]))[0]?.name ?? null;
  const hasEmail = await ctx.db.row(
    sql`select from searcher where id = ${id} and email is not null`,
  );
  const contracts = holds(ctx, 'expert-contracts.read')
    ? await findRecords(ctx, expertContractEntity, { searcher_id: id })
    : [];
  const agencies = await namesOf(
    ctx,
    agencyEntity,
    contracts.map(({ id_agency }) => id_agency),
  );
  return {
    searcher,
    contactable: hasEmail !== undefined && ctx.user.self.searcher !== id,
    establishments: await namesOf(ctx, establishmentEntity, searcher.establishments),
    domains: await namesOf(ctx, domainEntity, searcher.domains),
    career: {
      grade: await nameOf(gradeEntity, searcher.grade_id),
      speciality: await nameOf(specialityEntity, searcher.speciality_id),
      diploma: await nameOf(diplomaEntity, searcher.diploma_id),
      post: await nameOf(postEntity, searcher.post_id),
    },
    contracts: contracts.map((contract) => ({
      id: contract.id,
      dt_start: contract.dt_start,
      dt_end: contract.dt_end,
      is_current: contract.is_current ?? false,
      agency: agencies.find((agency) => agency.id === contract.id_agency)?.name ?? null,
    })),
  };
}
