// What ordinary JSON Schema describes is sent, read back, filtered, exported and imported.
import { describe, expect, test } from 'vitest';
import { ok } from '../support/product.ts';
import { startWithSchemas } from '../support/schemas.ts';

const text = { type: 'string' };
const palm = {
  $schema: 'https://json-schema.org/draft/2020-12/schema',
  $id: 'palm',
  type: 'object',
  additionalProperties: false,
  required: ['commonName'],
  properties: {
    commonName: text,
    tagId: { ...text, format: 'uuid' },
    wateredAt: { ...text, format: 'time' },
    heightM: { type: 'number', exclusiveMinimum: 0, exclusiveMaximum: 40, multipleOf: 0.1 },
    tags: { type: 'array', items: { ...text, maxLength: 12 }, uniqueItems: true },
    uses: { type: 'array', items: { enum: ['fruit', 'shade', 'wood'] }, minItems: 1 },
    yields: { type: 'array', items: { type: 'integer', minimum: 0 } },
    place: { $ref: '#/$defs/place' },
    ownerNote: { type: 'object', 'x-private': true, properties: { words: text } },
    visits: {
      type: 'array',
      items: {
        type: 'object',
        properties: {
          visitedOn: { ...text, format: 'date' },
          pests: { type: 'array', items: text },
          doses: { type: 'array', items: { properties: { product: text } } },
        },
      },
    },
  },
  $defs: {
    place: {
      type: 'object',
      required: ['city'],
      properties: {
        city: text,
        zip: { type: ['string', 'null'] },
        soil: { enum: ['sand', 'clay'] },
        geo: { type: 'object', properties: { lat: { type: 'number', maximum: 90 } } },
      },
    },
  },
  'x-grants': { researcher: { read: 'all' } },
};

const lease = {
  $id: 'lease',
  properties: { tenant: text, plot: text, ended: { type: 'boolean', default: false } },
  'x-unique': [{ fields: ['plot'], where: 'not ended' }],
};

const { as } = await startWithSchemas(palm, lease);
const admin = as('superadmin', { 'accept-language': 'en' });

const deglet = {
  commonName: 'Deglet',
  tagId: '3f2b8c1e-7a4d-4e9b-9c55-0d6f1a2b3c4d',
  wateredAt: '06:30:00+01:00',
  heightM: 12.3,
  tags: ['sweet, soft', 'a|b; c'],
  uses: ['fruit', 'shade'],
  yields: [80, 80, 0],
  place: { city: 'Tolga', soil: 'sand', geo: { lat: 34.72 } },
  ownerNote: { words: 'For sale' },
  visits: [{ visitedOn: '2026-03-01', pests: ['mite', 'moth'], doses: [{ product: 'S|8' }] }],
};
const { id } = await ok(admin.post('/palms', deglet));
await ok(admin.post('/palms', { commonName: 'Ghars', uses: ['wood'], place: { city: 'Adrar' } }));
await ok(admin.post('/palms', { commonName: 'Wild', wateredAt: '7h' }));

const namesOf = async (filter, sort = ['commonName', 'ASC']) =>
  (await ok(admin.list('palms', { filter, sort }))).map(({ commonName }) => commonName);

test('a document is read back as it was sent, and sending it again changes nothing', async () => {
  const read = await ok(admin.get(`/palms/${id}`));
  expect(read).toEqual(expect.objectContaining(deglet));
  expect(await ok(admin.put(`/palms/${id}`, read))).toMatchObject({ version: 1 });
});

test.each([
  [{ tagId: 'nope' }, 'tagId'],
  [{ wateredAt: '25:00' }, 'wateredAt'],
  [{ heightM: 0 }, 'heightM'],
  [{ heightM: 40 }, 'heightM'],
  [{ heightM: 1.25 }, 'heightM'],
  [{ tags: ['a', ' a'] }, 'tags'],
  [{ tags: ['far too long for a tag'] }, 'tags.0'],
  [{ tags: 'a' }, 'tags'],
  [{ uses: ['fuel'] }, 'uses.0'],
  [{ yields: [1, -1] }, 'yields.1'],
  [{ place: { zip: '07000' } }, 'place.city'],
  [{ place: { city: 'Tolga', geo: { lat: 91 } } }, 'place.geo.lat'],
  [{ place: { city: 'Tolga', town: 'Tolga' } }, 'place.town'],
  [{ place: ['Tolga'] }, 'place'],
  [{ visits: [{ doses: [{ product: 1 }] }] }, 'visits.0.doses.0.product'],
])('%j is refused', async (values, path) => {
  const { status, body } = await admin.post('/palms', { commonName: 'Bad', ...values });
  expect([status, Object.keys(body.errors)]).toEqual([400, [path]]);
});

test.each([
  [{ uses: 'shade' }, ['Deglet']],
  [{ uses: ['shade', 'wood'] }, ['Deglet', 'Ghars']],
  [{ uses: null }, ['Wild']],
  [{ uses_neq: 'wood' }, ['Deglet', 'Wild']],
  [{ yields: '80' }, ['Deglet']],
  [{ 'place.city': 'Adrar' }, ['Ghars']],
  [{ 'place.geo.lat_gte': 30 }, ['Deglet']],
  [{ wateredAt_gte: '6:45' }, ['Wild']],
  [{ tagId: deglet.tagId.toUpperCase() }, ['Deglet']],
  [{ q: 'ghar' }, ['Ghars']],
])('the filter %j finds %j', async (filter, names) => {
  expect(await namesOf(filter)).toEqual(names);
});

test('a list sorts by a part, unless that part is private', async () => {
  expect(await namesOf({}, ['place.city', 'ASC'])).toEqual(['Ghars', 'Deglet', 'Wild']);
  const reader = as('researcher');
  for (const query of [
    { filter: { 'ownerNote.words': 'a' } },
    { sort: ['ownerNote.words', 'ASC'] },
  ])
    expect((await reader.list('palms', query)).status).toBe(403);
  expect((await reader.get('/palms/export?format=csv')).body).not.toContain('For sale');
});

describe('spreadsheets', () => {
  const send = async (content, name = 'palms.csv') =>
    (await admin.upload('/palms/import', name, content)).body;

  test.each(['csv', 'xlsx'])('an export as %s comes back as no change', async (format) => {
    const { bytes } = await admin.get(`/palms/export?format=${format}`);
    const name = `palms.${format}`;
    expect(await send(bytes, name)).toMatchObject({ unchanged: 3, errors: [] });
  });

  test('the cells of an export make the same document again', async () => {
    const filter = JSON.stringify({ id });
    const { body } = await admin.get(`/palms/export?format=csv&filter=${filter}`);
    const anonymous = body.replace('Number', 'x').replace('Created', 'y').replace('Version', 'z');
    expect(await send(anonymous.replace('Deglet', 'Copy'))).toMatchObject({ created: 1 });
    const [copy] = await ok(admin.list('palms', { filter: { commonName: 'Copy' } }));
    expect(copy).toEqual(expect.objectContaining({ ...deglet, commonName: 'Copy' }));
  });

  test('a value that is unique among some rows only does not name a record', async () => {
    const former = await ok(admin.post('/leases', { tenant: 'Amel', plot: 'A1', ended: true }));
    const report = await ok(admin.upload('/leases/import', 'leases.csv', 'tenant,plot\nBadis,A1'));
    expect(report).toMatchObject({ created: 1, updated: 0 });
    expect(await ok(admin.get(`/leases/${former.id}`))).toMatchObject({ tenant: 'Amel' });
  });

  test('a column changes one part and leaves the others, and a fault names its column', async () => {
    expect(await send(`id,place.zip,uses\n${id},07003,"Wood, fruit"`)).toMatchObject({
      updated: 1,
    });
    expect(await ok(admin.get(`/palms/${id}`))).toMatchObject({
      place: { ...deglet.place, zip: '07003' },
      uses: ['wood', 'fruit'],
    });
    const { errors } = await send('commonName,Place · City,Place · Geo · Lat\nNorth,Pole,95');
    expect(errors).toMatchObject([{ row: 2, column: 'Place · Geo · Lat' }]);
  });
});
