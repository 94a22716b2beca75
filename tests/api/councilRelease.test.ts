import { defineHooks, refused, sql } from 'makhbar/api';
import { addDays, today } from 'makhbar/model';
import { describe, expect, test } from 'vitest';
import { releaseJob } from '../../api/features/council/release.ts';
import { demandEntity } from '../../api/generated/entities/index.ts';
import { blueprint } from '../../api/generated/index.ts';
import { councilMoves } from '../support/council.ts';
import { TYPE } from '../support/demands.ts';
import { pagesOf } from '../support/pdf.ts';
import { ok, refusal, startProduct } from '../support/product.ts';

/** Set by a test, to make an acceptance fail after it has created its project and contract. */
let onAccept;
const saboteur = {
  hooks: [defineHooks(demandEntity, { effects: { accept: ({ record }) => onAccept?.(record) } })],
};
const product = await startProduct({
  blueprint: { ...blueprint, features: [...blueprint.features, saboteur] },
});
const { app, system } = product;
const { officer, second, sitting, reload, step, mailsTo, morning } = await councilMoves(product);
const placeOf = async ({ id }) =>
  (await ok(officer.list('reserve-places', { filter: { demand_id: id } })))[0];

test('a release that is interrupted creates each project, contract and notice once', async () => {
  const { demands, path, adopt, itemOf } = await sitting([0, 1, 2], {}, TYPE.thematic);
  await adopt(['accept', 'accept', 'accept']);
  await ok(second.post(`${path}/release`));
  const { id } = await ok(officer.get(path));
  onAccept = (record) => {
    if (record.id === demands[1].id) throw new Error('The power fails.');
  };
  await expect(releaseJob.run(system, { id })).rejects.toThrow('The power fails.');
  expect((await Promise.all(demands.map(reload))).map(({ status }) => status)).toEqual([5, 4, 4]);

  // Its run is lost, and two processes take it up again. A rule now refuses the last file.
  onAccept = (record) => {
    if (record.id === demands[2].id)
      throw refused('held_up', { fr: 'Partenaire radié.', ar: 'شُطب الشريك.' });
  };
  await app.db.rows(sql`delete from pgboss.job where name = 'release-decisions'`);
  await releaseJob.recover(system);
  await Promise.all([app.jobs.drain(), releaseJob.run(system, { id })]);
  onAccept = undefined;

  const made = [];
  for (const { id: demand_id, applicant } of demands)
    made.push([
      (await ok(officer.list('projects', { filter: { leader_id: applicant.id } }))).length,
      (await ok(officer.list('contracts', { filter: { demand_id } }))).length,
      (await mailsTo(applicant.username)).filter(({ subject }) => /décision rendue/.test(subject))
        .length,
    ]);
  expect(made).toEqual([
    [1, 1, 1],
    [1, 1, 1],
    [0, 0, 0],
  ]);
  expect((await ok(officer.get(path))).status).toBe('released');
  expect(await itemOf(demands[2])).toMatchObject({
    status: 'failed',
    problem: { fr: 'Partenaire radié.' },
  });
});

describe('the reserve list', () => {
  test('gets the place of a winner who gives up, then of one who lets the offer lapse', async () => {
    const { call, demands, adopt, release, board, itemOf } = await sitting(
      [0, 1, 2, 3],
      { envelope: '1500000.00' },
      TYPE.thematic,
    );
    const [winner, first, next, last] = demands;
    await adopt(['accept', 'reserve', 'reserve', 'reserve']);
    await release();
    const act = async (who, demand, name, values) =>
      who.post(`/reserve-places/${(await placeOf(demand)).id}/${name}`, values);
    expect(await refusal(act(officer, first, 'offer'))).toMatch(/dépassée/);
    expect((await act(first.owner, first, 'take')).status).toBe(409);
    expect(
      (await first.owner.post(`/demands/${first.id}/renounce`, { reason: 'Non.' })).status,
    ).toBe(403);

    const { project_id } = await reload(winner);
    const renounce = () =>
      winner.owner.post(`/demands/${winner.id}/renounce`, { reason: 'Je pars.' });
    expect(await ok(renounce())).toMatchObject({
      withdrawn: true,
      decision: null,
      project_id: null,
    });
    expect((await renounce()).status).toBe(403);
    expect(await itemOf(winner)).toMatchObject({ verdict: 'accept', status: 'renounced' });
    const held = '1500000.00';
    expect(await board()).toMatchObject({ offered: held, allotments: [{ amount: held }] });
    expect((await ok(officer.get(`/campaigns/${call.id}/progress`))).promised).toBe(held);
    expect((await ok(officer.get(`/campaigns/${call.id}/ranking`))).allotments[0].amount).toBe(
      held,
    );
    expect((await officer.get(`/projects/${project_id}`)).status).toBe(404);
    expect(await ok(officer.list('contracts', { filter: { demand_id: winner.id } }))).toEqual([]);
    expect(await placeOf(first)).toMatchObject({ status: 'offered', due_on: addDays(today(), 10) });
    expect((await mailsTo(first.applicant.username)).at(-1).subject).toMatch(
      /Une place vous est proposée/,
    );
    expect(
      JSON.stringify(
        await ok(first.owner.get(`/reserve-places/${(await placeOf(first)).id}/history`)),
      ),
    ).not.toContain(winner.applicant.username);
    expect(await refusal(act(officer, next, 'offer'))).toMatch(/dépassée/);

    await app.db.rows(
      sql`update reserve_place set due_on = current_date - 1 where demand_id = ${first.id}`,
    );
    expect(await refusal(act(first.owner, first, 'take'))).toMatch(/expiré/);
    await morning();
    expect((await reload(first)).decision).toBe(2);
    for (const who of [last.owner, officer])
      expect([403, 404]).toContain((await act(who, next, 'take')).status);
    await ok(act(next.owner, next, 'take'));
    expect(await reload(next)).toMatchObject({
      decision: 1,
      granted_amount: '1500000.00',
      project_id: expect.any(Number),
    });

    const letterIn = async (language) => {
      const selection = { resource: 'demands', ids: [next.id], language };
      return (await pagesOf((await next.owner.post('/papers/download', selection)).bytes)).join();
    };
    expect(await letterIn('fr')).toContain('liste d’attente du conseil');
    expect(await letterIn('fr')).not.toContain('reserve list');
    expect(await letterIn('en')).toContain('reserve list');

    await ok(act(officer, last, 'dismiss', { reason: 'Aucune place ne s’est libérée.' }));
    expect(await reload(last)).toMatchObject({
      decision: 2,
      reason: 'Aucune place ne s’est libérée.',
    });
  });

  test('gets the place of one who withdrew before the release, and of one who turns it down', async () => {
    const { demands, adopt, decide, release } = await sitting([0, 1, 2], {
      envelope: '1500000.00',
    });
    const [winner, better, preferred] = demands;
    await ok(decide(preferred, 'reserve', { reserve_rank: 1 }));
    await adopt(['accept', 'reserve']);
    await ok(winner.owner.post(`/demands/${winner.id}/withdraw`));
    await release();
    expect([await placeOf(preferred), await placeOf(better)]).toMatchObject([
      { rank: 1, status: 'offered' },
      { rank: 2, status: 'waiting' },
    ]);
    await ok(preferred.owner.post(`/demands/${preferred.id}/withdraw`));
    expect([await placeOf(preferred), await placeOf(better)]).toMatchObject([
      { status: 'ended' },
      { status: 'offered' },
    ]);
  });

  test('gets nothing from a winner whose money has moved', async () => {
    const {
      demands: [winner],
      adopt,
      release,
    } = await sitting([0], {}, TYPE.thematic);
    await adopt(['accept']);
    await release();
    const [contract] = await ok(officer.list('contracts', { filter: { demand_id: winner.id } }));
    const year = Number(today().slice(0, 4));
    const chapter = (await ok(officer.list('budget-chapters', { filter: { year } }))).find(
      (one) => one.parent_id,
    );
    await ok(
      officer.post('/budget-entries', {
        contract_id: contract.id,
        chapter_id: chapter.id,
        kind: 'dotation',
        amount: '1000.00',
        date: today(),
        label: 'Dotation',
      }),
    );
    expect(await refusal(step('agency_st', winner, 'renounce', { reason: 'Abandon.' }))).toMatch(
      /déjà alloués/,
    );
  });
});
