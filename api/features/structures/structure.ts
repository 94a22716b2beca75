import {
  type Context,
  component,
  IdSchema,
  LabelSchema,
  type Static,
  Type,
  getRecord,
  nullable,
  permits,
  permittedIds,
  sql,
} from 'makhbar/api';
import { today } from 'makhbar/model';
import {
  gradeEntity,
  laboratoryEntity,
  mandateEntity,
  membershipEntity,
  searcherEntity,
  teamEntity,
} from '../../generated/entities/index.ts';
import { nameOf } from '../search/names.ts';
import { POSITION } from './positions.ts';

const seat = {
  id: IdSchema,
  searcher_id: IdSchema,
  name: LabelSchema,
  grade: nullable(LabelSchema),
  start_date: Type.String({ format: 'date' }),
};
const DirectorSchema = Type.Object(seat);
const MemberSchema = Type.Object({ ...seat, team_id: IdSchema, position: Type.Integer() });
const TeamSchema = Type.Object({
  id: IdSchema,
  name: LabelSchema,
  editable: Type.Boolean(),
  members: Type.Array(MemberSchema),
});

export const StructureSchema = component(
  'LaboratoryStructure',
  Type.Object({
    date: Type.String({ format: 'date' }),
    director: nullable(DirectorSchema),
    teams: Type.Array(TeamSchema),
  }),
);

/** Who directed a laboratory on a day, and who was in each of its teams. */
export async function structureOf(
  ctx: Context,
  id: number,
  date = today(),
): Promise<Static<typeof StructureSchema>> {
  await getRecord(ctx, laboratoryEntity, id);
  const person = sql`t.id, t.searcher_id, t.start_date, ${nameOf(ctx, searcherEntity, 's')} as name,
    (select ${nameOf(ctx, gradeEntity, 'g')} from grade g where g.id = s.grade_id) as grade`;
  const seated = sql`t.start_date <= ${date} and coalesce(t.end_date >= ${date}, true) and s.id in (${permittedIds(ctx, searcherEntity)})`;
  const director = await ctx.db.row<Static<typeof DirectorSchema>>(sql`
    select ${person} from mandate t join searcher s on s.id = t.searcher_id
    where t.laboratory_id = ${id} and t.valid and ${seated} and ${permits(ctx, mandateEntity, 'read')}`);
  const teams = await ctx.db.rows<Omit<Static<typeof TeamSchema>, 'members'>>(sql`
    select t.id, ${nameOf(ctx, teamEntity)} as name, ${permits(ctx, teamEntity, 'update')} as editable from team t
    where t.laboratory_id = ${id} and ${permits(ctx, teamEntity, 'read')} order by t.id`);
  const members = await ctx.db.rows<Static<typeof MemberSchema>>(sql`
    select ${person}, t.team_id, t.position from membership t join searcher s on s.id = t.searcher_id
    where t.team_id = any(${teams.map((team) => team.id)}) and ${seated} and ${permits(ctx, membershipEntity, 'read')}
      and (t.position <> ${POSITION.former} or t.end_date is not null and ${date} < current_date)
    order by t.position <> ${POSITION.head}, t.position, s.lastname_fr, t.id`);
  return {
    date,
    director: director ?? null,
    teams: teams.map((team) => ({
      ...team,
      members: members.filter(({ team_id }) => team_id === team.id),
    })),
  };
}
