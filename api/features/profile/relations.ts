import {
  type Context,
  type Entity,
  type Filter,
  IdSchema,
  LabelSchema,
  type Static,
  Type,
  component,
  findRecords,
  holds,
  loadReadable,
  nullable,
} from 'makhbar/api';
import { type BaseRecord, type Label, enumLabel, fill, pairLabel } from 'makhbar/model';
import { memberPositionEnum } from '../../../model/generated/enums/member_position.ts';
import { searcherPositionEnum } from '../../../model/generated/enums/searcher_position.ts';
import {
  laboratoryEntity,
  mandateEntity,
  membershipEntity,
  mixedTeamEntity,
  participationEntity,
  projectEntity,
  searcherEntity,
  teamEntity,
} from '../../generated/entities/index.ts';
import { texts } from './texts.ts';

const RelationSchema = Type.Object({
  id: IdSchema,
  name: LabelSchema,
  code: nullable(Type.String()),
  acronym: LabelSchema,
  role: LabelSchema,
  start_date: nullable(Type.String({ format: 'date' })),
  end_date: nullable(Type.String({ format: 'date' })),
});
const relations = Type.Array(RelationSchema);

export const RelationsSchema = component(
  'SearcherRelations',
  Type.Object({
    teams: relations,
    laboratories: relations,
    projects: relations,
    mixed_teams: relations,
  }),
);

export type SearcherRelations = Static<typeof RelationsSchema>;
type Relation = Static<typeof RelationSchema>;
type Dates = Pick<Relation, 'start_date' | 'end_date'>;
type Tie = Dates & { to: number | null; role: Label };
type Structure = BaseRecord & Partial<Record<'code' | 'acronym_fr' | 'acronym_ar', string | null>>;

/** The teams, laboratories, projects and mixed teams that a researcher is, or was, part of. */
export async function searcherRelations(
  ctx: Context,
  searcher_id: number,
): Promise<SearcherRelations> {
  await loadReadable(ctx, searcherEntity, searcher_id);
  const memberships = await readable(ctx, membershipEntity, { searcher_id, status: 'accepted' });
  const mandates = await readable(ctx, mandateEntity, { searcher_id, valid: true });
  const participations = await readable(ctx, participationEntity, { searcher_id });
  const teams = await readable(ctx, teamEntity, { id: memberships.map(({ team_id }) => team_id) });
  const laboratoryOf = (team: number): number | null =>
    teams.find(({ id }) => id === team)?.laboratory_id ?? null;

  const partIn = async (
    entity: typeof projectEntity | typeof mixedTeamEntity,
    link: 'project_id' | 'mixed_team_id',
  ): Promise<Relation[]> => {
    const led = await readable(ctx, entity as Entity<Structure & Dates & { leader_id: number }>, {
      leader_id: searcher_id,
    });
    const others = participations.filter((row) => !led.some(({ id }) => id === row[link]));
    return describe(ctx, entity, [
      ...led.map((row) => tie(row, row.id, fill(texts.leader))),
      ...others.map((row) => tie(row, row[link], enumLabel(searcherPositionEnum, row.position))),
    ]);
  };

  return {
    teams: await describe(
      ctx,
      teamEntity,
      memberships.map((row) => tie(row, row.team_id, enumLabel(memberPositionEnum, row.position))),
    ),
    laboratories: await describe(ctx, laboratoryEntity, [
      ...mandates.map((row) => tie(row, row.laboratory_id, fill(texts.director))),
      ...memberships.map((row) => tie(row, laboratoryOf(row.team_id), fill(texts.member))),
    ]),
    projects: await partIn(projectEntity, 'project_id'),
    mixed_teams: await partIn(mixedTeamEntity, 'mixed_team_id'),
  };
}

function tie({ start_date, end_date }: Dates, to: number | null, role: Label): Tie {
  return { to, role, start_date, end_date };
}

async function describe(ctx: Context, entity: Entity<Structure>, ties: Tie[]): Promise<Relation[]> {
  const structures = await readable(ctx, entity, { id: ties.flatMap(({ to }) => to ?? []) });
  return ties
    .flatMap(({ to, ...rest }) =>
      structures
        .filter(({ id }) => id === to)
        .map(({ id, display, code = null, acronym_fr, acronym_ar }) => ({
          id,
          name: display,
          code,
          acronym: pairLabel(acronym_fr, acronym_ar),
          ...rest,
        })),
    )
    .sort((a, b) => (b.start_date ?? '').localeCompare(a.start_date ?? ''));
}

async function readable<Row extends BaseRecord>(
  ctx: Context,
  entity: Entity<Row>,
  filter: Filter<Row>,
): Promise<Row[]> {
  return holds(ctx, `${entity.resource}.read`) ? findRecords(ctx, entity, filter) : [];
}
