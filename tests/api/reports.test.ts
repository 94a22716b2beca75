import { asSystem, createRecord, loadPrincipal, sql, updateRecord } from 'makhbar/api';
import { expect, test } from 'vitest';
import { activityReport } from '../../api/features/reports/activityReport.ts';
import { curriculumVitae } from '../../api/features/reports/cv.ts';
import {
  achievementEntity,
  projectEntity,
  searcherEntity,
} from '../../api/generated/entities/index.ts';
import { DEMO, ok, startProduct } from '../support/product.ts';
import { openSheet } from '../support/sheets.ts';

const { as, app, system } = await startProduct();
const { researcher, outsider } = DEMO.searcher;

async function contextOf(username, language = 'fr') {
  const { id } = await app.db.row(sql`select id from "user" where username = ${username}`);
  return { app, db: app.db, language, user: await loadPrincipal(app, app.db, id) };
}

async function addWork(title, year, searcher_id, validated = true) {
  const work = await createRecord(asSystem(system), achievementEntity, {
    type: 301,
    title,
    year,
    owners: [{ searcher_id }],
  });
  if (validated) await app.db.rows(sql`update achievement set status = 1 where id = ${work.id}`);
}

await addWork('Ouvrage validé', 2024, researcher);
await addWork('Ouvrage en attente', 2024, researcher, false);
await addWork('Écrit avant son arrivée', 2015, researcher);
await addWork('Ouvrage d’un autre laboratoire', 2024, outsider);
await updateRecord(system, searcherEntity, researcher, {
  birthday: '1985-03-02',
  keywords: 'eau|sol',
  establishments: [1, 2],
  domains: [1, 2],
});
await createRecord(system, projectEntity, {
  title_fr: 'Irrigation',
  code: 'P-01',
  type: 1,
  leader_id: researcher,
  agency_id: 2,
  laboratory_id: 1,
  establishment_id: 1,
  start_date: '2023-01-01',
});

test('a CV lists validated works, and private fields only for those who may read them', async () => {
  const own = JSON.stringify(await curriculumVitae(await contextOf('researcher'), researcher));
  expect(own).toMatch(/02\/03\/1985.*Irrigation.*Ouvrage validé.*Écrit avant/);
  expect(own).not.toContain('en attente');
  expect(JSON.stringify(await curriculumVitae(await contextOf('expert1'), researcher))).not.toMatch(
    /1985|@example/,
  );
});

test('an activity report holds the works signed while their author was a member', async () => {
  const report = await activityReport(await contextOf('director', 'ar'), DEMO.laboratory.own, {
    from: 2010,
    to: 2025,
  });
  expect(report.issuer).toBe('جامعة الصومام');
  expect(JSON.stringify(report)).toMatch(/آيت سعيد.*Irrigation.*Ouvrage validé/);
  expect(JSON.stringify(report)).not.toMatch(/en attente|avant son|autre laboratoire/);
  expect(
    (await as('director').get('/laboratories/1/activity-report?from=2025&to=2020')).status,
  ).toBe(400);
});

test.each(['fr', 'ar'])('both print in %s', async (language) => {
  for (const path of [`/searchers/${researcher}/cv`, '/laboratories/1/activity-report']) {
    const { headers, bytes } = await as('director').get(`${path}?language=${language}`);
    expect(headers['content-type']).toBe('application/pdf');
    expect(bytes.toString('latin1')).toMatch(new RegExp(`/Lang ?\\(${language}`));
  }
});

test('the directory gives the first establishment and domain, and a line for each project', async () => {
  const { records } = await openSheet(
    (await as('agency_st').get(`/searchers/directory?filter={"id":${researcher}}`)).bytes,
  );
  expect(records).toMatchObject([
    {
      Sexe: 'F',
      'Date de naissance': new Date('1985-03-02'),
      'Mots-clés': 'eau, sol',
      Établissement: 'Université de la Soummam',
      Domaine: expect.stringMatching(/^\p{sc=Latin}.* \/ \p{sc=Arabic}/u),
      Projets: 'P-01 Irrigation',
    },
  ]);
});

test('the roster names each member, the head first', async () => {
  const { records } = await openSheet(
    (await as('researcher').get(`/teams/roster?filter={"id":${DEMO.team.own}}`)).bytes,
  );
  const members = records.map(
    (record) => `${record.Chercheur}: ${record['Position dans l’équipe'] ?? record.Position}`,
  );
  expect(members[0]).toBe('Merzougui Karim: Chef');
  expect(members).toContain('Aït Saïd Yasmine: Membre');
});

test('personal data holds one’s own records, and no secret', async () => {
  const data = await ok(as('researcher').get('/me/personal-data'));
  expect(data).toMatchObject({
    account: { username: 'researcher' },
    searcher: { birthday: '1985-03-02' },
    records: { memberships: [{ searcher_id: researcher }], projects: [{ code: 'P-01' }] },
  });
  expect(data.records.achievements).toHaveLength(3);
  expect(data.activity.at(-1)).toMatchObject({ event: 'display', action: 'export_personal_data' });
  expect(JSON.stringify(data)).not.toMatch(/argon2|token_hash|autre laboratoire/);
  expect((await as().get('/me/personal-data')).status).toBe(401);
});
