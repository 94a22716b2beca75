import {
  type Context,
  IdSchema,
  LabelSchema,
  type Static,
  Type,
  component,
  findRecords,
  getRecord,
  recordOf,
} from 'makhbar/api';
import {
  domainEntity,
  membershipEntity,
  searcherEntity,
  teamEntity,
} from '../../generated/entities/index.ts';
import { POSITION } from '../structures/public.ts';
import { NamedSchema, namesOf } from './named.ts';

export const TeamDetailsSchema = component(
  'TeamDetails',
  Type.Object({
    team: recordOf(teamEntity),
    domains: Type.Array(NamedSchema),
    members: Type.Array(Type.Object({ id: IdSchema, name: LabelSchema, position: Type.Integer() })),
  }),
);

export type TeamDetails = Static<typeof TeamDetailsSchema>;

/** A team with today's members, its head first. */
export async function teamDetails(ctx: Context, id: number): Promise<TeamDetails> {
  const team = await getRecord(ctx, teamEntity, id);
  const memberships = await findRecords(ctx, membershipEntity, { team_id: id, current: true }, [
    'searcher_id',
    'ASC',
  ]);
  const people = await namesOf(
    ctx,
    searcherEntity,
    memberships.map(({ searcher_id }) => searcher_id),
  );
  const members = memberships
    .flatMap(({ searcher_id, position }) =>
      people
        .filter((person) => person.id === searcher_id)
        .map((person) => ({ ...person, position })),
    )
    .sort((a, b) => Number(b.position === POSITION.head) - Number(a.position === POSITION.head));
  return { team, domains: await namesOf(ctx, domainEntity, team.domains), members };
}
