import { type Context, asSystem, defineHooks, findRecord, invalidField } from 'makhbar/api';
import type { LaboratoryRecord } from '../../../model/generated/entities/laboratory.ts';
import {
  doctoralStudentEntity,
  equipmentEntity,
  laboratoryEntity,
  manifestationEntity,
  participationEntity,
  projectEntity,
  teamEntity,
} from '../../generated/entities/index.ts';
import { texts } from './texts.ts';

/** The rules that keep a record in one place: a scope follows each of these links. */
export const placeHooks = [
  defineHooks(laboratoryEntity, {
    beforeWrite({ values: { area_total, area_office, area_workshop } }) {
      if ((area_office ?? 0) + (area_workshop ?? 0) > (area_total ?? Infinity))
        throw invalidField('area_total', texts.areaTooSmall);
    },
  }),
  defineHooks(participationEntity, {
    beforeWrite({ values }) {
      if (values.project_id && values.mixed_team_id)
        throw invalidField('mixed_team_id', texts.projectOrTeam);
    },
  }),
  defineHooks(doctoralStudentEntity, {
    async beforeWrite({ ctx, values: { team_id, laboratory_id } }) {
      const team = team_id && (await findRecord(asSystem(ctx), teamEntity, { id: team_id }));
      if (team && team.laboratory_id !== laboratory_id)
        throw invalidField('team_id', texts.teamElsewhere);
    },
  }),
  defineHooks(equipmentEntity, {
    async beforeWrite({ ctx, values }) {
      const laboratory = await laboratoryOf(ctx, values);
      if (laboratory) values.establishment_id = laboratory.establishment_id;
    },
  }),
  defineHooks(projectEntity, { beforeWrite: inheritPlace }),
  defineHooks(manifestationEntity, { beforeWrite: inheritPlace }),
];

type Placed = Partial<Record<'laboratory_id' | 'establishment_id' | 'agency_id', number | null>>;

async function inheritPlace({ ctx, values }: { ctx: Context; values: Placed }): Promise<void> {
  const laboratory = await laboratoryOf(ctx, values);
  if (!laboratory) return;
  values.establishment_id ??= laboratory.establishment_id;
  values.agency_id ??= laboratory.agency_id;
}

async function laboratoryOf(
  ctx: Context,
  { laboratory_id }: Placed,
): Promise<LaboratoryRecord | undefined> {
  return laboratory_id
    ? findRecord(asSystem(ctx), laboratoryEntity, { id: laboratory_id })
    : undefined;
}
