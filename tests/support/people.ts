import { insertRows } from 'makhbar/api';
import {
  achievementEntity,
  membershipEntity,
  searcherEntity,
} from '../../api/generated/entities/index.ts';
import { DEMO, ok } from './product.ts';

/** Shorthand for tests of who belongs where, and of what that earns. */
export function withPeople({ app, as }) {
  let serial = 0;
  const insert = async (entity, row) => (await insertRows(app.db, entity, [row]))[0];
  return {
    /** A researcher with these memberships, as `{id, stays}`. */
    async addPerson(...stays) {
      const id = await insert(searcherEntity, {
        lastname_fr: `Kaci ${++serial}`,
        firstname_fr: 'Omar',
        establishments: [DEMO.establishment.own],
      });
      const rows = stays.map((stay) => ({ searcher_id: id, start_date: '2015-01-01', ...stay }));
      return { id, stays: await insertRows(app.db, membershipEntity, rows) };
    },
    /** A validated article worth 100 points. */
    addWork: (year, authors, more = {}) =>
      insert(achievementEntity, {
        type: 103,
        title: `Travail ${++serial}`,
        status: 1,
        year,
        owners: authors.map((searcher_id, at) => ({ searcher_id, order: at + 1 })),
        ...more,
      }),
    scoreOf: async (subject, year) =>
      (await ok(as('director').get(`/${subject}/score?from=${year}-01-01&to=${year}-12-31`))).total,
    staysOf: async (searcher_id) =>
      (
        await ok(
          as('superadmin').list('memberships', {
            filter: { searcher_id },
            sort: ['start_date', 'ASC'],
          }),
        )
      ).map((stay) => [stay.team_id, stay.position, stay.start_date, stay.end_date, stay.status]),
    titlesFor: async (username) =>
      (await ok(as(username).list('messages'))).map((message) => message.title_fr).join('\n'),
    tasksFor: async (username, resource) =>
      (await ok(as(username).get('/me/tasks')))
        .filter((group) => group.resource === resource)
        .flatMap(({ tasks }) => tasks.map(({ id }) => id)),
  };
}
