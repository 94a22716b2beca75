import { type Context, insertRows } from 'makhbar/api';
import { enumLabel } from 'makhbar/model';
import { sharedServiceFormEnum } from '../../../model/generated/enums/shared_service_form.ts';
import {
  doctoralStudentEntity,
  equipmentEntity,
  sharedServiceEntity,
  supportStaffEntity,
} from '../../generated/entities/index.ts';
import { type Chance, nth, times } from './chance.ts';
import { inventPerson, inventTitle } from './invent.ts';
import type { DemoLaboratory } from './laboratories.ts';
import { FUNCTIONS, INSTRUMENTS } from './words/things.ts';

const LABORATORIES_PER_SERVICE = 4;
const FORMS = [2, 1, 0, 4, 3, 5, 7, 6] as const;

/** What a laboratory works with: students, support staff, equipment and shared services. */
export async function createResources(
  { db }: Context,
  chance: Chance,
  laboratories: DemoLaboratory[],
): Promise<void> {
  await insertRows(
    db,
    doctoralStudentEntity,
    laboratories.flatMap(({ id, teams, members, domain }) =>
      times(chance.between(3, 6), (rank) => {
        const years = chance.between(1, 4);
        return {
          ...inventPerson(chance),
          laboratory_id: id,
          team_id: nth(teams, rank),
          supervisor_id: nth(members, rank),
          status: chance.pick([0, 1] as const),
          subject: inventTitle(chance, domain.topics)[0],
          nbr_registrations: years,
          first_registration: chance.day(-years, 0.9 - years),
          planned_defence: chance.day(4.5 - years, 5 - years),
        };
      }),
    ),
  );
  await insertRows(
    db,
    supportStaffEntity,
    laboratories.flatMap(({ id }) =>
      FUNCTIONS.slice(0, chance.between(1, 3)).map(([function_fr, function_ar]) => ({
        ...inventPerson(chance),
        laboratory_id: id,
        function_fr,
        function_ar,
        start_date: chance.day(-9, -1),
      })),
    ),
  );
  await insertRows(
    db,
    equipmentEntity,
    laboratories.flatMap(({ id, establishment_id }) =>
      times(3, (rank) => {
        const [name_fr, name_ar] = nth(INSTRUMENTS, id + rank * 2);
        return {
          name_fr,
          name_ar,
          inventory_number: `INV-${id}-${rank + 1}`,
          level: chance.pick([1, 1, 2, 3] as const),
          laboratory_id: id,
          establishment_id,
          acquired_on: chance.day(-8, -0.2),
          cost: `${chance.between(3, 90)}00000.00`,
          in_service: !chance.oneIn(10),
        };
      }),
    ),
  );
  await insertRows(
    db,
    sharedServiceEntity,
    laboratories
      .filter((_, index) => index % LABORATORIES_PER_SERVICE === 0)
      .map(({ establishment_id, agency_id, domain, members }, index) => {
        const form = nth(FORMS, index);
        const { fr, ar } = enumLabel(sharedServiceFormEnum, form);
        return {
          name_fr: `${fr} – ${domain.name[0]}`,
          name_ar: `${ar} – ${domain.name[1]}`,
          form,
          establishment_id,
          agency_id,
          manager_id: nth(members, 0),
          creation_date: chance.day(-10, -2),
          domains: [domain.id],
        };
      }),
  );
}
