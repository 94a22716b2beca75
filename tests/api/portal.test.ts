import { createRecord, getRecord, insertRows, sql, updateRecord } from 'makhbar/api';
import sharp from 'sharp';
import { beforeEach, describe, expect, test } from 'vitest';
import {
  achievementEntity,
  campaignEntity,
  demandEntity,
  equipmentEntity,
  laboratoryEntity,
  searcherEntity,
} from '../../api/generated/entities/index.ts';
import { inDays } from '../support/demands.ts';
import { dataOf, portalOf } from '../support/portal.ts';
import { DEMO, ok, startProduct } from '../support/product.ts';
import { PNG } from '../support/samples.ts';

const product = await startProduct({ env: { PUBLIC_URL: 'https://cris.example.org' } });
const { app, as, system } = product;
const { visit, statusOf, main, turn } = portalOf(product);
const [director, root] = [as('director'), as('superadmin')];
const HER = DEMO.searcher.director;
const HER_PAGE = `/portal/fr/researchers/${HER}`;
const LABORATORY = `/portal/fr/laboratories/${DEMO.laboratory.own}`;
const insert = async (entity, row) => (await insertRows(app.db, entity, [row]))[0];
const save = (body) => director.put('/me/public-profile', body);

test('nothing is public until an administrator says so', async () => {
  for (const url of ['/portal', '/portal/fr', LABORATORY, '/sitemap.xml', '/robots.txt'])
    expect(await statusOf(url), url).toBe(404);
  expect(await ok(as().get('/portal/highlights'))).toEqual({ groups: [] });
  const [{ id }] = await ok(root.get('/settings'));
  expect((await director.put(`/settings/${id}`, { portal: true })).status).toBe(403);
  await ok(root.put(`/settings/${id}`, { portal: true }));
  expect(await statusOf(LABORATORY)).toBe(200);
  expect((await visit('/portal', { headers: { 'accept-language': 'ar' } })).headers.location).toBe(
    '/portal/ar',
  );
});

describe('pages', () => {
  beforeEach(() => turn(true));

  test('name their translations and describe their record', async () => {
    const { body, headers } = await visit(`/portal/ar/laboratories/1?utm=x`);
    expect(body).toContain('<html lang="ar" dir="rtl">');
    expect(body).toContain(
      'rel="canonical" href="https://cris.example.org/portal/ar/laboratories/1"',
    );
    expect(body).toContain(`hreflang="fr" href="https://cris.example.org${LABORATORY}"`);
    expect(dataOf(body)).toMatchObject({
      '@type': 'ResearchOrganization',
      parentOrganization: { url: 'https://cris.example.org/portal/ar/establishments/1' },
    });
    expect(headers['cache-control']).toBe('no-store');
    expect((await visit(LABORATORY, { method: 'HEAD' })).statusCode).toBe(200);
    expect(await statusOf('/portal/assets/ibm-plex-sans-arabic-arabic-400-normal.woff2')).toBe(200);
  });

  test('escape what users typed, and clean stored markup', async () => {
    const typed = '</script><b>"x"';
    await app.db.rows(sql`
      update laboratory set entitled_fr = ${typed}, siteweb = 'javascript:void(0)',
        presentation = '<p onclick="x()">Texte</p><script>x()</script>' where id = 2`);
    const { body } = await visit('/portal/fr/laboratories/2');
    expect(dataOf(body).name).toBe(typed);
    expect(body).toContain('<p>Texte</p>');
    expect(body).not.toMatch(/<b>|x\(\)|href="javascript/);
    expect(await main(`/portal/fr/search?q=${encodeURIComponent(typed)}`)).not.toContain('<b>');
  });

  test('are searched and paged, by public fields alone', async () => {
    const rows = Array.from({ length: 21 }, (_, at) => ({
      name_fr: `Spectromètre ${at + 10}`,
      inventory_number: 'INV-77',
      level: 1,
      in_service: true,
      laboratory_id: 1,
    }));
    await insertRows(app.db, equipmentEntity, rows);
    for (const q of ['SPECTROMETRE', '"spectro-mètre",', 'https://doi.org/spectrometre'])
      expect(await main(`/portal/fr/equipment?q=${encodeURIComponent(q)}`)).toContain(
        '21 résultats',
      );
    expect(await main('/portal/fr/equipment?under=laboratories.1&page=2')).toContain(
      'Spectromètre 30',
    );
    for (const q of ['INV-77', '%25'])
      expect(await main(`/portal/fr/equipment?q=${q}`)).toContain('Aucun résultat');
    expect(await main('/portal/fr/equipment?inventory_number=other')).toContain('21 résultats');
  });

  test.each([
    ['xx', 404],
    ['fr/users', 404],
    ['fr/wilayas/16', 404],
    ['fr/laboratories/99999999999', 404],
    ['fr/laboratories/1/more', 404],
    ['fr/laboratories?page=0', 404],
    ['fr/laboratories?page=1e9', 404],
    ['fr/laboratories?under=users.1', 404],
    ['fr/laboratories/1/files/%00', 404],
    ['fr/laboratories?q=%00&q=b&domains=x&agency_id=%27', 200],
    ['fr/', 301],
    ['fr/laboratories/?q=a', 301],
  ])('answer /portal/%s with %i', async (path, status) => {
    expect(await statusOf(`/portal/${path}`)).toBe(status);
  });

  test('show the images of public text, and no other file', async () => {
    const [image, other] = [
      await ok(root.upload('/files', 'a.png', PNG)),
      await ok(root.upload('/files', 'b.png', PNG)),
    ];
    const presentation = `<p><img src="/api/v1/files/${image.id}" /> src="/api/v1/files/${other.id}"</p>`;
    await updateRecord(system, laboratoryEntity, 1, { presentation });
    expect(await main(LABORATORY)).toContain(`src="${LABORATORY}/files/${image.id}"`);
    expect(await statusOf(`${LABORATORY}/files/${image.id}`)).toBe(200);
    expect(await statusOf(`${LABORATORY}/files/${other.id}`)).toBe(404);
  });

  test('show a logo whole, where a face would be cropped to its frame', async () => {
    const logo = await ok(root.upload('/files', 'logo.png', PNG));
    await updateRecord(system, laboratoryEntity, DEMO.laboratory.own, { logo });
    expect((await visit(LABORATORY)).payload).toMatch(/<img\s+class="picture"/);
  });

  test('show a picture upright, without what the camera wrote in it', async () => {
    const photo = await sharp({ create: { width: 40, height: 20, channels: 3, background: 'red' } })
      .withMetadata({ orientation: 6 })
      .withExifMerge({ IFD0: { Artist: 'At home' }, IFD3: { GPSLatitude: '36/1 45/1 0/1' } })
      .jpeg()
      .toBuffer();
    expect(photo.includes('At home')).toBe(true);
    const bitmap = Buffer.from(
      'Qk06AAAAAAAAADYAAAAoAAAAAQAAAAEAAAABABgAAAAAAAQAAAATCwAAEwsAAAAAAAAAAAAAAAD/AA==',
      'base64',
    );
    const [plain, whole, cut] = [
      await ok(root.upload('/files', 'plain.bmp', bitmap)),
      await ok(root.upload('/files', 'whole.jpg', photo)),
      await ok(root.upload('/files', 'cut.jpg', photo.subarray(0, photo.indexOf('At home') + 7))),
    ];
    const presentation = [plain, whole, cut]
      .map(({ id }) => `<img src="/api/v1/files/${id}" />`)
      .join('');
    await updateRecord(system, laboratoryEntity, 1, { presentation });

    const url = `${LABORATORY}/files/${whole.id}`;
    for (const { rawPayload } of await Promise.all([visit(url), visit(url)])) {
      const { format, width, height, exif } = await sharp(rawPayload).metadata();
      expect([format, width, height, exif]).toEqual(['jpeg', 20, 40, undefined]);
    }
    expect((await visit(`${LABORATORY}/files/${plain.id}`)).rawPayload).toEqual(bitmap);
    expect(await statusOf(`${LABORATORY}/files/${cut.id}`)).toBe(404);
    expect((await root.get(`/files/${whole.id}`)).bytes).toEqual(photo);
  });

  test('show a picture with a harmless flaw, reduced, and not one that would fill the memory', async () => {
    const plain = (width, height) =>
      sharp({ create: { width, height, channels: 3, background: 'red' } });
    const sound = await plain(4000, 100).jpeg().toBuffer();
    const at = sound.indexOf(Buffer.from([0xff, 0xda]));
    const padded = Buffer.concat([sound.subarray(0, at), Buffer.from([0, 0]), sound.subarray(at)]);
    const vast = await plain(9000, 8000).png({ compressionLevel: 3 }).toBuffer();
    const files = [
      await ok(root.upload('/files', 'padded.jpg', padded)),
      await ok(root.upload('/files', 'vast.png', vast)),
    ];
    const presentation = files.map(({ id }) => `<img src="/api/v1/files/${id}" />`).join('');
    await updateRecord(system, laboratoryEntity, 1, { presentation });
    const [shown, refused] = await Promise.all(
      files.map(({ id }) => visit(`${LABORATORY}/files/${id}`)),
    );
    expect(await sharp(shown.rawPayload).metadata()).toMatchObject({ width: 2000, height: 50 });
    expect(refused.statusCode).toBe(404);
  });

  test('put open calls forward, and show a result only once it is decided', async () => {
    const call = (entitled_fr, status, opens, closes) =>
      createRecord(system, campaignEntity, {
        entitled_fr,
        type: 1,
        agency_id: 2,
        opens_at: inDays(opens),
        closes_at: inDays(closes),
      }).then(
        async ({ id }) =>
          (await app.db.rows(sql`update campaign set status = ${status} where id = ${id}`)) && id,
      );
    const campaign_id = await call('Ouvert', 'published', -1, 9);
    await call('Brouillon', 'draft', -1, 9);
    await call('À venir', 'published', 2, 9);
    await call('Passé', 'published', -9, -1);
    const { groups } = await ok(as().get('/portal/highlights'));
    expect(groups[0].records.map(({ display }) => display.fr)).toEqual(['Ouvert']);
    expect(await main('/portal/fr/calls')).toContain('2 résultats');

    const demand = {
      campaign_id,
      type: 1,
      agency_id: 2,
      applicant_id: HER,
      title_fr: 'Oasis',
      round: 1,
      withdrawn: false,
      disagreement: false,
    };
    for (const [state, status] of [
      [{ status: 4 }, 404],
      [{ status: 5, decision: 2 }, 404],
      [{ status: 5, decision: 1, withdrawn: true }, 404],
      [{ status: 5, decision: 1 }, 200],
    ])
      expect(
        await statusOf(`/portal/fr/results/${await insert(demandEntity, { ...demand, ...state })}`),
      ).toBe(status);
  });
});

describe('consent', () => {
  beforeEach(async () => {
    await turn(true);
    await ok(save({ consent: false }));
  });

  test('takes a phone’s photo, and shows it small', async () => {
    const create = { width: 4000, height: 3000, channels: 3, background: 'red' };
    const taken = Buffer.concat([
      await sharp({ create }).jpeg().toBuffer(),
      Buffer.alloc(3 * 2 ** 20),
    ]);
    const photo = await ok(director.upload('/files', 'me.jpg', taken));
    await ok(save({ consent: true, photo }));
    const { rawPayload } = await visit(`${HER_PAGE}/files/${photo.id}`);
    expect(await sharp(rawPayload).metadata()).toMatchObject({ width: 800, height: 600 });
  });

  test('brings the page, photo and name, and its withdrawal removes them at once', async () => {
    const work = await insert(achievementEntity, {
      type: 103,
      title: 'Graphes',
      year: 2022,
      status: 1,
      authors: 'Belkacemi, Nadia',
      owners: [{ searcher_id: HER, searcher_name: 'Belkacemi N.' }],
    });
    const photo = await ok(director.upload('/files', 'me.png', PNG));
    const naming = [
      LABORATORY,
      `/portal/fr/publications/${work}`,
      '/portal/fr',
      '/portal/fr/researchers',
      '/portal/fr/search?q=nadia',
    ];
    const own = [
      HER_PAGE,
      `${HER_PAGE}/files/${photo.id}`,
      `/portal/fr/publications?under=researchers.${HER}`,
      '/sitemap.xml?list=researchers&page=1',
    ];
    async function expectPublic(isPublic) {
      for (const url of naming)
        expect(/Belkacemi|researchers\/\d/.test((await visit(url)).body), url).toBe(isPublic);
      for (const q of ['belkacemi', 'nadia graphes'])
        expect((await main(`/portal/fr/publications?q=${q}`)).includes('>Graphes<'), q).toBe(
          isPublic,
        );
      for (const url of own) {
        const { statusCode, headers } = await visit(url);
        expect([statusCode, headers['cache-control']], url).toEqual([
          isPublic ? 200 : 404,
          'no-store',
        ]);
      }
    }
    await ok(save({ biography_fr: 'Née à la recherche.', photo }));
    await expectPublic(false);
    await ok(save({ consent: true }));
    await expectPublic(true);
    expect(await main(HER_PAGE)).toMatch(/Née à la recherche.*Graphes/s);
    expect(await main(LABORATORY)).toMatch(/Membres.*Graphes/s);
    await ok(save({ consent: false }));
    await expectPublic(false);
  });

  test('is given by nobody else, and may be withdrawn by an officer', async () => {
    const public_since = new Date().toISOString();
    await root.put(`/searchers/${HER}`, { public_since });
    await updateRecord(system, searcherEntity, HER, { public_since });
    expect((await root.put('/me/public-profile', { consent: true })).status).toBe(403);
    expect(await statusOf(HER_PAGE)).toBe(404);
    await ok(save({ consent: true }));
    await ok(root.put(`/searchers/${HER}`, { keywords: 'graphes' }));
    expect((await as('researcher').delete(`/searchers/${HER}/consent`)).status).toBe(403);
    expect(await statusOf(HER_PAGE)).toBe(200);
    await ok(as('establishment').delete(`/searchers/${HER}/consent`));
    expect(await statusOf(HER_PAGE)).toBe(404);
  });

  test('does not pass from a duplicate in a merge', async () => {
    const person = { lastname_fr: 'Double', firstname_fr: 'Ali', country: 4 };
    const kept = await insert(searcherEntity, person);
    const duplicate_id = await insert(searcherEntity, {
      ...person,
      public_since: new Date().toISOString(),
    });
    await ok(root.post(`/searchers/${kept}/merge`, { duplicate_id }));
    expect((await getRecord(system, searcherEntity, kept)).public_since).toBeNull();
  });

  test('takes no photo that is someone else’s file, or no image', async () => {
    const theirs = await ok(root.upload('/files', 'scan.png', PNG));
    const text = await ok(director.upload('/files', 'cv.pdf', '%PDF-1.4\n%%EOF\n'));
    for (const photo of [theirs, text])
      expect((await save({ photo })).body.errors).toHaveProperty('photo');
  });
});
