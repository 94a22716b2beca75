import { sql } from 'makhbar/api';
import { describe, expect, test } from 'vitest';
import { PASSWORD, PIXEL, startWithMail } from '../support/accounts.ts';
import { operationsOf } from '../support/contract.ts';
import { scholarReply, startOutside } from '../support/outside.ts';
import { DEMO, ok } from '../support/product.ts';
import { codeIn } from '../support/smtp.ts';
import { TYPE, demandMoves } from '../support/demands.ts';

const outside = await startOutside();
const product = await startWithMail();
const { app, as, lastMailTo, bearer } = product;
const { searcher, laboratory, team, establishment, domain, agency } = DEMO;
const succeeded = [];

/** Calls `METHOD /path`, and gives the whole reply. */
async function send(who, call, body?) {
  const [method, path] = call.split(' ');
  const reply = await (typeof who === 'object' ? who : as(who)).send(
    method,
    `/api/classic${path}`,
    body,
  );
  expect(reply.body.status).toBe(reply.status);
  if (reply.status === 200) succeeded.push(call.split('?')[0]);
  return reply;
}
const call = async (who, request, body?) => (await ok(send(who, request, body))).data;
const root = (request, body?) => call('superadmin', request, body);
const stored = (path) => ok(as('superadmin').get(path));
const isGone = async (path) => (await as('superadmin').get(path)).status === 404;
const ids = (rows) => rows.map(({ id }) => id).sort((a, b) => a - b);
function file(name, content) {
  const form = new FormData();
  form.append('file', new Blob([content]), name);
  return form;
}

describe('the session', () => {
  test('the preliminary and connection calls answer a visitor', async () => {
    expect(await call(undefined, 'GET /floor/up?paramStr1=a&paramStr2=b')).toBeNull();
    expect(await call(undefined, 'POST /floor/up/', { paramStr1: 'a', paramStr2: 'b' })).toBeNull();
    expect((await call(undefined, 'GET /testcon/checkup')).version).toMatch(/^\d+\./);
  });

  test('a token opens the user’s menus, buttons and notifications, until they sign out', async () => {
    const campaign = await demandMoves(product).campaign(TYPE.other);
    await ok(
      as('director').post('/mails/send', {
        searcher_ids: [searcher.researcher],
        subject: 'Réunion',
        message: 'Jeudi',
      }),
    );
    const { token } = await call(undefined, 'POST /auth/login', {
      username: ' researcher ',
      password: PASSWORD,
    });
    const info = await call(bearer(token), 'GET /user/info');
    expect(info).toMatchObject({
      name: 'researcher',
      userType: 1,
      userPersonId: searcher.researcher,
      userIsSuperAdmin: false,
    });
    expect(info.buttons).toContainEqual({ resource: 'achievements.create' });
    expect(
      info.menus.find(({ resource }) => resource === 'private').children.length,
    ).toBeGreaterThan(1);
    expect(info.notifications).toContainEqual({
      id: expect.any(Number),
      title: 'Réunion',
      paramInt1: 1,
    });
    expect(info.campaignNotifications).toEqual([
      { id: campaign.id, type: TYPE.other, entitled_fr: 'Appel 2026' },
    ]);
    await call(bearer(token), 'POST /user/logout', { token });
    expect((await send(bearer(token), 'GET /user/info')).status).toBe(401);
  });

  test('refusals come in the envelope, in the caller’s language', async () => {
    expect((await send('researcher', 'POST /searcher/', {})).body).toEqual({
      status: 403,
      code: 'forbidden',
      message: expect.stringContaining('Action non autorisée.'),
      data: null,
    });
    expect(
      (await send(as('superadmin', { 'accept-language': 'ar' }), 'POST /searcher/', {})).body
        .message,
    ).toMatch(/\p{Script=Arabic}/u);
    expect(
      (await send('superadmin', 'PUT /searcher/', { lastname_fr: 'X' })).body.errors,
    ).toHaveProperty('id');
    expect((await send(undefined, 'GET /nothing')).body).toMatchObject({ status: 404, data: null });
  });

  test('the selection lists are named as clients expect', async () => {
    const lists = await call('researcher', 'GET /common/lists');
    expect(Object.keys(lists)).toEqual([
      'listGrades',
      'listDiplomas',
      'listSpecialities',
      'listEstablishments',
    ]);
    expect(ids(lists.listEstablishments)).toEqual([1, 2, 3, 4]);
    expect(await call('researcher', 'GET /searcher/init')).toEqual(lists);
    const { type, category } = await call('researcher', 'GET /common/listselection');
    expect([type.length, category.length]).toEqual([99, 6]);
  });
});

describe('researchers', () => {
  test('lists filter, sort and page', async () => {
    expect(ids(await root('GET /searcher/all'))).toEqual([1, 2, 3, 4, 5, 6]);
    expect(ids(await root('GET /searcher/list?q=ait+said&gender=1&tel='))).toEqual([
      searcher.researcher,
    ]);
    const page = await root('GET /searcher/page/list?page=2&size=4&sort=id&order=DESC');
    expect({ ...page, records: ids(page.records) }).toEqual({
      records: [1, 2],
      total: 6,
      page: 2,
      size: 4,
    });
    expect((await send('superadmin', 'GET /searcher/all?size=2')).headers['x-total-count']).toBe(
      '6',
    );
    expect(ids(await call('agency_ssv', 'GET /searcher/allbyagence'))).toEqual([searcher.outsider]);
    expect(await call('agency_ssv', 'GET /searcher/alltoselectbyagence')).toMatchObject([
      { name: 'Bensalem Rachid' },
    ]);
    expect(ids((await root('GET /searcher/expert/page/list')).records)).toEqual([
      searcher.expert1,
      searcher.expert2,
    ]);
    expect((await root('GET /searcher/etablis/count'))[0]).toEqual({
      establishment_id: establishment.own,
      establishment_labels_fr: 'Université de la Soummam',
      count: 3,
    });
  });

  test('private fields are as private as in /api/v1', async () => {
    expect(await call('researcher', `GET /searcher/${searcher.director}`)).not.toHaveProperty(
      'email',
    );
    expect(await call('establishment', `GET /searcher/${searcher.director}`)).toHaveProperty(
      'email',
    );
    expect(await call('researcher', 'GET /searcher/list?email=director@example.org')).toEqual([]);
  });

  test('a record carries its labels, and can be sent back whole', async () => {
    const [grade] = (await root('GET /common/lists')).listGrades;
    const values = {
      lastname_fr: 'Kaci',
      firstname_fr: 'Lina',
      quality: 4,
      grade_id: grade.id,
      establishments: [1],
      domains: [domain.computing],
    };
    const created = await root('POST /searcher/', values);
    expect(created).toMatchObject({
      gradeName: grade.name,
      establishments: [{ id: 1, establishment_labels_fr: 'Université de la Soummam' }],
      domains: [{ domain_labels: 'Informatique' }],
    });
    await root('PUT /searcher/', { ...created, placebirth: 'Akbou' });
    expect(await stored(`/searchers/${created.id}`)).toMatchObject({
      placebirth: 'Akbou',
      establishments: [1],
    });
    expect((await send('superadmin', 'PUT /searcher/', created)).status).toBe(409);
    expect(ids(await root('GET /searcher/partner/select'))).toEqual([created.id]);

    const twin = await root('POST /searcher/', { ...values, lastname_fr: 'KACI' });
    expect((await root('GET /searcher/duplicate')).pairs).toMatchObject([
      { searcher_id: created.id, duplicate_id: twin.id },
    ]);
    expect(
      ids(await root('GET /searcher/oneduplicate?lastname_fr=kaci&firstname_fr=lina')),
    ).toEqual([created.id, twin.id]);
    await root(`DELETE /searcher/${twin.id}`);
    expect(await isGone(`/searchers/${twin.id}`)).toBe(true);
  });

  test('participations show in the details and the relations', async () => {
    const project = await ok(
      as('superadmin').post('/projects', { title_fr: 'Eaux', type: 0, agency_id: agency.st }),
    );
    const part = await root('POST /searcher/particip/', {
      searcher_id: searcher.researcher,
      project_id: project.id,
      position: 1,
      start_date: '2024-01-01',
    });
    await root('PUT /searcher/particip/', { id: part.id, position: 4 });
    expect(await root(`GET /searcher/structure/${searcher.researcher}`)).toEqual({
      searcherAchievements: [],
      searcherParticipations: [expect.objectContaining({ id: part.id, position: 4 })],
      searcherCareer: { gradeName: null, specialityName: null, diplomaName: null },
      searcherContractExpert: [],
    });
    expect(
      (await root(`GET /searcher/structure/${searcher.expert1}`)).searcherContractExpert,
    ).toMatchObject([{ id_agency: agency.st }]);
    expect(await root(`GET /searcher/relation/${searcher.researcher}`)).toMatchObject({
      searcherTeamRel: [{ acronym_fr: 'TAL' }],
      searcherLaboRel: [{ code: 'L-0601' }],
      searcherProjRel: [{ title_fr: 'Eaux' }],
      searcherTeamMxRel: [],
    });
    expect(await root(`GET /searcher/property/${searcher.director}`)).toMatchObject([
      { resource: 'laboratories', records: [{ id: laboratory.own }] },
    ]);
    await root(`DELETE /searcher/particip/${part.id}`);
    expect(await isGone(`/participations/${part.id}`)).toBe(true);
  });

  test('Scopus history has the latest first, and Google Scholar answers to either id', async () => {
    for (const index_h of [3, 4])
      await root('POST /searcher/scopus/', {
        searcher_id: searcher.director,
        nbr_publication: 9,
        citation: 40,
        index_h,
      });
    expect(await root(`GET /searcher/scopus/${searcher.director}`)).toMatchObject([
      { index_h: 4, upTime: expect.any(String), updateByUserName: 'Lamia Ouchene' },
      { index_h: 3 },
    ]);

    Object.assign(app.settings.env, outside.env);
    await app.db.rows(sql`update setting set outside_lookups = true`);
    outside.answer = () => scholarReply(['One']);
    expect((await send('superadmin', `GET /searcher/gs/${searcher.director}`)).body.message).toBe(
      'ID Google Scholar non défini.',
    );
    await root('PUT /searcher/', { id: searcher.director, gs_id: 'AbCdEfGhAAAJ' });
    const figures = await root('GET /searcher/gs/AbCdEfGhAAAJ');
    expect(figures).toMatchObject({
      totalCitation: 120,
      totalindexH: 6,
      publication: [{ title: 'One' }],
    });
    expect(await root(`GET /searcher/gs/${searcher.director}`)).toEqual(figures);
  });

  test('a clone is a change that waits for someone else’s decision', async () => {
    const change = await call('researcher', 'POST /searcher/clone/', {
      id: searcher.researcher,
      placebirth: 'Tazmalt',
    });
    expect(ids(await call('agency_st', 'GET /searcher/clone'))).toEqual([change.id]);
    expect((await call('agency_st', `GET /searcher/clone/${change.id}`)).proposed).toEqual({
      placebirth: 'Tazmalt',
    });
    expect(
      (await send('researcher', 'PUT /searcher/clone/', { id: change.id, decision: 'accept' }))
        .status,
    ).toBe(403);
    await call('agency_st', 'PUT /searcher/clone/', { id: change.id, decision: 'accept' });
    expect((await stored(`/searchers/${searcher.researcher}`)).placebirth).toBe('Tazmalt');
  });

  test('experts are suggested for a demand', async () => {
    const moves = demandMoves(product);
    const demand = await moves.admitted(await moves.campaign(TYPE.manifestation));
    expect(
      ids(await call('agency_st', `GET /searcher/expert/fordemand?demand_id=${demand.id}`)),
    ).toEqual([searcher.expert1, searcher.expert2]);
  });
});

test('registration takes three calls, then an administrator’s decision', async () => {
  async function apply(username, path) {
    const email = `${username}@example.org`;
    await call(undefined, 'POST /searcher/captchamail/', { email });
    const { proof } = await call(undefined, 'POST /searcher/captchavalidate/', {
      email,
      code: codeIn(await lastMailTo(email)),
    });
    const details = {
      username,
      lastname_fr: username,
      firstname_fr: 'Amel',
      gender: 1,
      birthday: '1990-05-04',
      establishment_id: 2,
    };
    expect(
      await call(undefined, `POST ${path}`, {
        proof,
        password: PASSWORD,
        consent: true,
        ...details,
      }),
    ).toEqual({ active: false, username });
    return (await root(`GET /registration/list?email=${email}`))[0].id;
  }
  await root('PUT /registration/acceptinsc/', { id: await apply('amel_one', '/searcher/acount/') });
  await ok(product.login('amel_one'));
  const refused = await root(
    `DELETE /registration/refuseinsc/${await apply('amel_two', '/registration/new/')}?reason=Inconnue`,
  );
  expect(refused).toMatchObject({ status: 2, reason: 'Inconnue' });
  expect(await root('GET /registration/list')).toEqual([]);
});

describe('achievements', () => {
  const add = (title) => call('researcher', 'POST /achievement/', { type: 103, title, year: 2023 });

  test('are written, listed, validated, refused and deleted', async () => {
    const [first, second] = [await add('Morphologie du kabyle'), await add('Capteurs sobres')];
    await call('researcher', 'PUT /achievement/', { ...first, year: 2022 });
    expect((await root(`GET /achievement/${first.id}`)).year).toBe(2022);
    expect(ids((await root('GET /achievement/page/list?year=2022')).records)).toEqual([first.id]);
    expect((await call('researcher', 'GET /achievement/private/page/list')).total).toBe(2);
    expect((await call('expert1', 'GET /achievement/private/page/list')).total).toBe(0);
    expect(ids(await root(`GET /achievement/labo/${laboratory.own}`))).toEqual(
      ids([first, second]),
    );
    expect(await call('agency_ssv', 'GET /achievement/validation')).toEqual([]);
    expect(ids(await call('agency_st', 'GET /achievement/validation'))).toEqual(
      ids([first, second]),
    );
    expect(
      (await send('agency_ssv', 'PUT /achievement/validation/', { id: first.id })).status,
    ).toBe(403);
    expect((await call('agency_st', 'PUT /achievement/validation/', { id: first.id })).status).toBe(
      1,
    );
    expect(await call('agency_st', `DELETE /achievement/refuse/${second.id}`)).toMatchObject({
      status: 2,
      refusal_reason: 'Aucun motif n’a été donné.',
    });
    await call('researcher', `DELETE /achievement/${second.id}`);
    expect(await isGone(`/achievements/${second.id}`)).toBe(true);
  });

  test('owners are added, changed, reordered and removed', async () => {
    const { id: achievement_id } = await add('Corpus du chaoui');
    const [me, head] = [searcher.researcher, searcher.teamhead];
    const [, added] = await call('researcher', 'POST /achievement/searcher/', {
      achievement_id,
      searcher_id: head,
    });
    await call('researcher', 'PUT /achievement/searcher/', { ...added, nbr_aff: 2 });
    await call('researcher', 'PUT /achievement/searcher/order/', {
      achievement_id,
      searcher_ids: [head, me],
    });
    expect(await call('director', `GET /achievement/owner/${achievement_id}`)).toMatchObject([
      { searcher_id: head, searcher_name: 'Merzougui Karim', order: 1, nbr_aff: 2 },
      { searcher_id: me, order: 2, nbr_aff: 1 },
    ]);
    expect((await send('expert1', `DELETE /achievement/searcher/${added.id}`)).status).toBe(404);
    await call('researcher', `DELETE /achievement/searcher/${added.id}`);
    expect((await stored(`/achievements/${achievement_id}`)).owners).toMatchObject([
      { searcher_id: me },
    ]);
  });
});

describe('laboratories and teams', () => {
  test('a laboratory is read in every form', async () => {
    const { id: project } = await ok(
      as('superadmin').post('/projects', {
        title_fr: 'Sols',
        type: 0,
        agency_id: agency.st,
        laboratory_id: laboratory.own,
      }),
    );
    expect(ids(await root('GET /laboratory/list?blocked=false'))).toEqual([1, 2]);
    expect(ids((await root(`GET /laboratory/page/list?agency_id=${agency.ssv}`)).records)).toEqual([
      laboratory.other,
    ]);
    expect((await root('GET /laboratory/labotoselect?q=marine'))[0].name_ar).toBe(
      'مخبر البيولوجيا البحرية',
    );
    expect(await root(`GET /laboratory/etablis/count?agency_id=${agency.st}`)).toMatchObject([
      { establishment_id: establishment.own, count: 1 },
    ]);
    expect((await root('GET /laboratory/1')).code).toBe('L-0601');
    expect((await root('GET /laboratory/structure/1')).director.searcher_id).toBe(
      searcher.director,
    );
    expect(ids((await root('GET /laboratory/detail/1')).teams)).toEqual([team.own, team.sibling]);
    expect(ids(await root('GET /laboratory/searcherall/1'))).toEqual([1, 2, 3]);
    expect(ids(await root('GET /laboratory/project/1'))).toEqual([project]);
  });

  const addLaboratory = (entitled_fr) =>
    root('POST /laboratory/', {
      entitled_fr,
      establishment_id: establishment.own,
      agency_id: agency.st,
    });

  test('a laboratory is written, blocked and deleted', async () => {
    const { id } = await addLaboratory('Optique');
    const logo = await root('POST /upload/image', file('logo.png', PIXEL));
    expect((await root('PUT /laboratory/', { id, logo: { id: logo.id } })).logo.name).toBe(
      'logo.png',
    );
    expect((await root(`DELETE /laboratory/logo/${id}`)).logo).toBeNull();
    await call('agency_st', 'PUT /laboratory/block/', { id: laboratory.own, blocked: true });
    expect(
      (await send('director', 'PUT /laboratory/', { id: laboratory.own, address: 'Béjaïa' }))
        .status,
    ).toBeGreaterThanOrEqual(403);
    expect(
      (await send('director', 'PUT /laboratory/block/', { id: laboratory.own, blocked: false }))
        .status,
    ).toBe(403);
    await call('agency_st', 'PUT /laboratory/block/', { id: laboratory.own, blocked: false });
    await root(`DELETE /laboratory/${id}`);
    expect(await isGone(`/laboratories/${id}`)).toBe(true);
  });

  const person = { lastname_fr: 'Amrani', firstname_fr: 'Sara' };
  const seat = { searcher_id: searcher.expert1, start_date: '2020-01-01' };

  test.each([
    ['team', 'teams', { name_fr: 'Lasers' }],
    ['team/searcher', 'memberships', seat],
    ['director', 'mandates', seat, 'number'],
    ['doctorant', 'doctoral-students', { ...person, subject: 'Lasers' }, 'subject'],
    ['persot', 'support-staff', person, 'function_fr'],
  ])('/laboratory/%s/ stands for %s', async (name, resource, values, editable?) => {
    const path = `/laboratory/${name}/`;
    const [link, parent] =
      resource === 'memberships'
        ? ['team_id', team.other]
        : ['laboratory_id', (await addLaboratory(name)).id];
    const { id } = await root(`POST ${path}`, { ...values, [link]: parent });
    expect(ids(await root(`GET ${path}?${link}=${parent}`))).toContain(id);
    expect(await root(`GET ${path}${id}`)).toMatchObject(values);
    if (editable) {
      expect((await root(`PUT ${path}`, { id, [editable]: 'Un' }))[editable]).toBe('Un');
      await root(`PUT ${path}${id}`, { [editable]: 'Deux' });
      expect((await stored(`/${resource}/${id}`))[editable]).toBe('Deux');
    }
    expect((await send('researcher', `DELETE ${path}${id}`)).status).toBe(403);
    await root(`DELETE ${path}${id}`);
    const again = await root(`POST ${path}${parent}`, values);
    expect(again[link]).toBe(parent);
    await root(`DELETE ${path}?id=${again.id}`);
    expect([await isGone(`/${resource}/${id}`), await isGone(`/${resource}/${again.id}`)]).toEqual([
      true,
      true,
    ]);
  });

  test('a team gains a member, who becomes its head', async () => {
    const created = await call('director', 'POST /team/', {
      name_fr: 'Vision',
      laboratory_id: laboratory.own,
      domains: [domain.computing],
    });
    const member = await call('director', 'POST /team/searcher/', {
      team_id: created.id,
      searcher_id: searcher.expert2,
    });
    const head = await call('director', 'PUT /team/searcher/position', {
      id: member.id,
      position: 1,
    });
    const shown = await call('researcher', `GET /team/info/${created.id}`);
    expect(shown).toMatchObject({
      domains: [{ domain_labels: 'Informatique' }],
      searchers: [{ searcherFullName: 'Hamlaoui Samira', position: 1 }],
    });
    await call('director', 'PUT /team/', { ...shown, acronym_fr: 'VIS' });
    expect((await root('GET /team/page/list?q=vision')).records).toMatchObject([
      { acronym_fr: 'VIS' },
    ]);
    expect(ids(await call('agency_ssv', 'GET /team/allbyagence'))).toEqual([team.other]);
    await call('director', `DELETE /team/searcher/${head.id}`);
    await call('director', `DELETE /team/${created.id}`);
    expect(await isGone(`/teams/${created.id}`)).toBe(true);
  });
});

describe('mail and uploads', () => {
  test('a mail reaches a researcher with its attachment', async () => {
    const { url } = await call('agency_st', 'POST /mail/savemultifiles', file('plan.png', PIXEL));
    const draft = {
      from: 'someone@example.org',
      object: 'Plan',
      message: 'Ci-joint',
      filesJoindre: [url],
    };
    await call('agency_st', 'POST /mail/totarget/', {
      ...draft,
      toTarget: [searcher.teamhead, 'outsider@example.org'],
    });
    for (const address of ['teamhead@example.org', 'outsider@example.org'])
      expect(await lastMailTo(address)).toMatchObject({
        subject: expect.stringContaining('Plan'),
        attachments: [{ filename: 'plan.png' }],
      });
    expect(
      (
        await send('agency_st', 'POST /mail/totarget/', {
          ...draft,
          toTarget: 'stranger@example.org',
        })
      ).body.errors,
    ).toHaveProperty('toTarget');
  });

  test('an upload gives its address, and an avatar becomes the user’s', async () => {
    const document = await call('director', 'POST /document/savedoc', file('note.png', PIXEL));
    expect((await as('director').get(document.url)).bytes).toEqual(PIXEL);
    const { url } = await call('director', 'POST /upload/avatar', file('moi.png', PIXEL));
    expect((await call('director', 'GET /user/info')).avatar).toBe(url);
  });
});

test('the tests above have made every call of the document', async () => {
  const calls = operationsOf(await ok(as().get('/api/classic/openapi.json'))).map(
    ({ method, path }) => `${method} ${path.replace('/api/classic', '')}`,
  );
  const made = succeeded.map((one) => one.replace(/\/[\d-]+$/, '/{id}'));
  expect(calls.filter((one) => !made.includes(one))).toEqual(['GET /openapi.json']);
});
