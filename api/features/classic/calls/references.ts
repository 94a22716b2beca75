import { type Entity, Type, findRecords, holds } from 'makhbar/api';
import { type Enumeration, translate } from 'makhbar/model';
import { achievementCategoryEnum } from '../../../../model/generated/enums/achievement_category.ts';
import {
  achievementEntity,
  diplomaEntity,
  establishmentEntity,
  gradeEntity,
  specialityEntity,
} from '../../../generated/entities/index.ts';
import { ChoiceSchema, choices } from '../lists.ts';
import { operation } from '../operation.ts';

const REFERENCES: Record<string, Entity> = {
  listGrades: gradeEntity,
  listDiplomas: diplomaEntity,
  listSpecialities: specialityEntity,
  listEstablishments: establishmentEntity,
};

const SELECTIONS: Record<string, Enumeration> = {
  category: achievementCategoryEnum,
  ...Object.fromEntries(
    achievementEntity.fields
      .flatMap((field) => field.fields ?? field)
      .flatMap(({ name, enumeration }) => (enumeration ? [[name, enumeration]] : [])),
  ),
};

const listsOf = (names: object): ReturnType<typeof Type.Object> =>
  Type.Object(
    Object.fromEntries(Object.keys(names).map((name) => [name, Type.Array(ChoiceSchema)])),
  );

export const referenceLists = operation({
  summary: 'List the grades, diplomas, specialities and establishments',
  access: 'signed-in',
  data: listsOf(REFERENCES),
  async run({ ctx }) {
    const lists: Record<string, object[]> = {};
    for (const [name, entity] of Object.entries(REFERENCES)) {
      const rows = holds(ctx, `${entity.resource}.read`) ? await findRecords(ctx, entity) : [];
      lists[name] = await choices(entity).show(ctx, rows);
    }
    return lists;
  },
});

export const selectionLists = operation({
  summary: 'List the choices of each enumerated field of an achievement',
  access: 'signed-in',
  data: listsOf(SELECTIONS),
  run: ({ ctx }) =>
    Object.fromEntries(
      Object.entries(SELECTIONS).map(([name, { values }]) => [
        name,
        values.map(({ value, label }) => ({
          id: value,
          name: translate(label, ctx.language),
          name_fr: label.fr,
          name_ar: label.ar,
        })),
      ]),
    ),
});
