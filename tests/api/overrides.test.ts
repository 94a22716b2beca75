// What a workspace's feature replaces of the modules', and what a changed default grant does.
import {
  Type,
  defineFeature,
  defineHooks,
  defineJob,
  defineRoute,
  demoNotices,
  demoPartsOf,
  jobsOf,
  sql,
} from 'makhbar/api';
import { describe, expect, test } from 'vitest';
import { install } from '../../api/core/install.ts';
import { createRegistry } from '../../api/core/registry.ts';
import { gradeEntity, postEntity } from '../../api/generated/entities/index.ts';
import { blueprint } from '../../api/generated/index.ts';
import { ok, startProduct } from '../support/product.ts';

const calls = [];
const note = (text) => () => void calls.push(text);
const earlier = {
  name: 'earlier',
  hooks: [
    defineHooks(postEntity, {
      beforeWrite: note('earlier before'),
      afterWrite: note('earlier after'),
    }),
  ],
};
const sweep = defineJob({ name: 'sweep', label: { fr: 'x', ar: 'x' }, run: async () => {} });
const later = defineFeature({
  hooks: [defineHooks(postEntity, { replaces: 'earlier', beforeWrite: note('later before') })],
  jobs: [sweep],
  routes: [
    defineRoute({
      method: 'GET',
      url: '/grades/:key',
      operationId: 'getGrade',
      summary: 'Get a grade',
      tag: 'grades',
      access: 'signed-in',
      params: Type.Object({ key: Type.String() }),
      response: Type.String(),
      handler: ({ params, reply }) => (reply.type('application/json'), JSON.stringify(params.key)),
    }),
  ],
});
const withFeatures = (...added) => ({ ...blueprint, features: [...blueprint.features, ...added] });
const { app, as } = await startProduct({ blueprint: withFeatures(earlier, later) });

describe('a later feature', () => {
  test('replaces the hooks that it names, and leaves the others', async () => {
    await ok(as('superadmin').post('/posts', { name_fr: 'Doyen honoraire' }));
    expect(calls).toEqual(['later before', 'earlier after']);
  });

  test('that is an edited copy wins hook by hook, and adds no demo data', () => {
    const own = note('copy before');
    const copy = {
      name: 'earlier',
      overrides: true,
      hooks: [defineHooks(postEntity, { beforeWrite: own })],
      demo: [{ order: 1, run: async () => {} }],
    };
    const registry = createRegistry(withFeatures(earlier, copy));
    expect(registry.hooks(postEntity)).toEqual([
      { afterWrite: earlier.hooks[0].hooks.afterWrite },
      { beforeWrite: own },
    ]);
    expect(demoPartsOf(registry)).not.toContain(copy.demo[0]);
  });

  test('replaces one grouping, and leaves the others', () => {
    const grouping = () => ({ key: sql`t.id`, joins: sql`` });
    const [first, second] = [{ kept: grouping(), swapped: grouping() }, { swapped: grouping() }];
    const registry = createRegistry(
      withFeatures(
        { name: 'first', hooks: [defineHooks(postEntity, { groupings: first })] },
        { hooks: [defineHooks(postEntity, { replaces: 'first', groupings: second })] },
      ),
    );
    expect(registry.hooks(postEntity).map(({ groupings }) => Object.keys(groupings))).toEqual([
      ['kept'],
      ['swapped'],
    ]);
  });

  test('announces its demo account only where that exists', async () => {
    const demo = ['superadmin', 'absent'].map((username) => ({
      order: 99,
      run: async () => {},
      username,
      notice: `Try ${username}`,
    }));
    const notices = await demoNotices(app.db, createRegistry(withFeatures({ demo })));
    expect(notices.filter((notice) => /^Try|agency_st2/.test(notice))).toEqual(['Try superadmin']);
  });

  test('replaces a route and a job', async () => {
    expect(await ok(as('superadmin').get('/grades/MCA'))).toBe('MCA');
    expect(jobsOf(app.registry).filter(({ name }) => name === 'sweep')).toEqual([sweep]);
  });

  test('is refused when there is nothing to replace', () => {
    expect(() => createRegistry(withFeatures(later))).toThrow('No earlier feature "earlier"');
  });
});

describe('a changed default grant', () => {
  const start = (grants) =>
    install(
      app.db,
      createRegistry({
        ...blueprint,
        entities: blueprint.entities.map((one) => (one === gradeEntity ? { ...one, grants } : one)),
      }),
    );
  const holders = async (name) =>
    (
      await app.db.rows(sql`
        select r.code from role__grants g join role r on r.id = g.owner_id
        join privilege p on p.id = g.privilege_id where p.name = ${name} order by 1`)
    ).map(({ code }) => code);

  test('reaches the roles that no administrator has changed', async () => {
    const all = ['all'];
    await start({
      directorate: { update: all },
      agency: { update: all },
      director: { update: all },
    });
    expect(await holders('grades.update')).toEqual(['agency', 'director', 'directorate']);

    // An administrator takes it from one role and gives it to another.
    await app.db.rows(sql`
      update role__grants set owner_id = (select id from role where code = 'expert'), position = 9000
      where owner_id = (select id from role where code = 'director')
        and privilege_id = (select id from privilege where name = 'grades.update')`);
    const tightened = { directorate: { update: all }, director: { update: all } };
    await start(tightened);
    await start(tightened);
    expect(await holders('grades.update')).toEqual(['directorate', 'expert']);
  });
});
