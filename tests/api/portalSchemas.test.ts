import { createRecord, rolledBack } from 'makhbar/api';
import { evaluate } from 'makhbar/model';
import { expect, test } from 'vitest';
import { conditionSql } from '../../generator/build/conditionSql.ts';
import { compileExpression } from '../../generator/build/expression.ts';
import { Place } from '../../generator/faults.ts';
import { portalOf } from '../support/portal.ts';
import { startWithSchemas } from '../support/schemas.ts';
import { entitySchema } from '../support/workspace.ts';

const text = { type: 'string' };
const to = (entity) => ({ type: 'integer', 'x-references': { entity } });
const room = entitySchema(
  'room',
  { name: text, open: { type: 'boolean' } },
  { 'x-public': { fields: ['name'], when: 'open' } },
);
const concert = (publication) =>
  entitySchema(
    'concert',
    {
      name: text,
      seats: { type: 'integer' },
      day: { type: 'string', format: 'date' },
      free: { type: 'boolean' },
      fee: { type: 'integer', 'x-private': true },
      room_id: to('room'),
      host_id: to('user'),
      rooms: { type: 'array', items: { type: 'integer' }, 'x-references': { entity: 'room' } },
      parts: {
        type: 'array',
        items: { type: 'object', properties: { piece: text, note: text, room_id: to('room') } },
      },
    },
    { 'x-public': { fields: ['name'], ...publication } },
  );

const product = await startWithSchemas(
  room,
  concert({
    fields: ['name', 'room_id', 'rooms', 'parts.piece', 'parts.room_id'],
    filters: ['room_id', 'rooms'],
  }),
);
const { app, system, faultsOf } = product;
const { main, turn } = portalOf(product);
const create = (name, values) => createRecord(system, app.registry.entity(name), values);

test('any entity gets pages, which drop whatever leads to an unpublished record', async () => {
  await turn(true);
  const hall = await create('room', { name: 'Hall', open: true });
  const cellar = await create('room', { name: 'Cellar' });
  const { id } = await create('concert', {
    name: 'Nouba',
    room_id: cellar.id,
    rooms: [cellar.id, hall.id],
    parts: [
      { piece: 'Touchia', note: 'Backstage', room_id: hall.id },
      { piece: 'Encore', room_id: cellar.id },
    ],
  });
  const page = await main(`/portal/fr/concerts/${id}`);
  expect(page).toMatch(/Hall.*Touchia/s);
  expect(page).not.toMatch(/Cellar|Backstage|Encore/);
  expect(await main(`/portal/fr/rooms/${hall.id}`)).toContain('Nouba');
  expect(await main(`/portal/fr/concerts?rooms=${hall.id}`)).toContain('Nouba');
  for (const filter of ['rooms', 'room_id'])
    expect(await main(`/portal/fr/concerts?${filter}=${cellar.id}`)).not.toMatch(/Nouba|Cellar/);
});

test('the database judges a condition as rules do, empty values included', async () => {
  const entity = app.registry.entity('concert');
  const records = [
    await create('concert', { name: 'Empty' }),
    await create('concert', { name: 'Full', seats: 5, day: '2020-02-28', free: true }),
  ];
  for (const condition of [
    'seats != 5',
    '!(seats > 9)',
    '!(seats in [1, 2]) && !free',
    'free == null || seats * 2 - 1 >= 9',
    "name == 'Full' ? year(day) == 2020 : day == null",
    "addDays(day, 2) == '2020-03-01' && days(day, today) > 0 && date(now) >= day",
  ]) {
    const place = new Place([], 'concert');
    const { tree } = compileExpression(condition, entity, place);
    const where = conditionSql(condition, { model: entity, storage: entity }, place).sql;
    const { rows } = await app.db.executeSql(
      `select id from concert t where id >= ${records[0].id} and ${where.replaceAll('{row}', 't')} order by id`,
    );
    const wanted = records.filter((record) => evaluate(tree, record) === true);
    expect(
      rows.map(({ id }) => id),
      condition,
    ).toEqual(wanted.map(({ id }) => id));
  }
});

// At any hour, one of these two is on another day than the default zone.
test.each(['Pacific/Kiritimati', 'Pacific/Pago_Pago'])(
  'an instant’s day follows the site’s zone, %s',
  async (zone) => {
    const entity = app.registry.entity('concert');
    const place = new Place([], 'concert');
    const { sql } = conditionSql('date(now) == today', { model: entity, storage: entity }, place);
    const { rows } = await rolledBack(system, ({ db }) =>
      db.executeSql(`set local timezone = '${zone}'; select ${sql} as holds`),
    );
    expect(rows).toEqual([{ holds: true }]);
  },
);

test.each([
  [{ fields: ['name', 'fee'] }, '/x-public/fields/1 "fee" is private'],
  [{ fields: ['name', 'host_id'] }, 'leads to user, which is not public'],
  [{ fields: ['name', 'parts'] }, '"parts" is a child list'],
  [{ fields: ['seats'] }, '"name" names the record, and is not public'],
  [{ sort: { field: 'seats' }, filters: ['seats'] }, '/x-public/sort/field "seats" is not public'],
  [{ when: 'size(parts) > 0' }, 'This condition runs in the database'],
  [{ highlight: { when: 'free', label: 'a', badge: 'b' } }, 'Visitors would learn about "free"'],
  [{ path: 'search' }, 'The path "search" is taken'],
  [{ under: [{ path: 'host_id' }] }, '"host_id" ends on user'],
])('generate refuses %j', (publication, fault) => {
  expect(faultsOf(room, concert(publication)).join('\n')).toContain(fault);
});
