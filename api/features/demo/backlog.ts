import { type Context, findRecords, insertRows } from 'makhbar/api';
import { searcherChangeEntity, searcherEntity } from '../../generated/entities/index.ts';
import { nth } from './chance.ts';
import { DEMO } from './foundation.ts';

const SAMPLE = [7, 8, 11, 15, 19, 23];

/** Work that waits for an administrator: people entered twice, and changes to validate. */
export async function createBacklog(ctx: Context): Promise<void> {
  const people = await findRecords(ctx, searcherEntity, { id: SAMPLE }, ['id', 'ASC']);
  const [first, second, third, fourth] = [
    nth(people, 0),
    nth(people, 1),
    nth(people, 2),
    nth(people, 3),
  ];
  await insertRows(ctx.db, searcherEntity, [
    {
      lastname_fr: first.lastname_fr?.toUpperCase(),
      firstname_fr: first.firstname_fr,
      birthday: first.birthday,
      establishments: first.establishments,
      email: 'ancienne.adresse@example.org',
    },
    {
      lastname_fr: second.firstname_fr,
      firstname_fr: second.lastname_fr,
      establishments: second.establishments,
      tel: '0660 00 12 34',
    },
    { lastname_ar: third.lastname_ar, firstname_ar: third.firstname_ar, birthday: third.birthday },
    {
      lastname_fr: fourth.lastname_fr,
      firstname_fr: fourth.firstname_fr,
      keywords: 'Enseignement',
    },
  ]);
  const authors = [
    ...people.slice(1),
    ...(await findRecords(ctx, searcherEntity, { id: DEMO.searcher.teamhead })),
  ];
  await insertRows(
    ctx.db,
    searcherChangeEntity,
    authors.map(({ id, tel, keywords }, index) => ({
      searcher_id: id,
      previous: { tel, keywords },
      proposed: { tel: `0770 00 45 1${index}`, keywords: `${keywords}|Science ouverte` },
    })),
  );
}
