import { setImmediate } from 'node:timers/promises';
import { sql } from 'makhbar/api';
import { beforeEach, describe, expect, test } from 'vitest';
import { crossrefWork } from '../../api/features/indexing/services/crossref.ts';
import { crossrefItem, orcidSummary, scopusReply, startOutside } from '../support/outside.ts';
import { DEMO, ok, startProduct } from '../support/product.ts';

const outside = await startOutside();
const { app, as } = await startProduct({ env: outside.env });
const researcher = as('researcher');
const me = DEMO.searcher.researcher;
const ORCID = '0000-0002-1825-0097';

const lookUp = (text) => ok(researcher.post('/achievements/lookup', { text }));
const refresh = (source) => researcher.post(`/searchers/${me}/refresh/${source}`);

await app.db.rows(sql`update setting set outside_lookups = true`);
await app.db.rows(
  sql`update searcher set scopus_id = '7000000001', orcid = ${ORCID} where id = ${me}`,
);

beforeEach(async () => {
  Object.assign(app.settings.env, outside.freshEnv());
  await app.db.rows(sql`delete from outside_profile`);
});

describe('Scopus', () => {
  const address = 'http://api.elsevier.com/content/author/author_id';
  const moved = (link) => ({
    'author-retrieval-response': { alias: { '@current-status': 'moved', 'prism:url': link } },
  });

  test('a reply in its whole wrapper reaches the profile and the history', async () => {
    const profile = {
      '@status': 'found',
      '@_fa': 'true',
      coredata: {
        'prism:url': `${address}/7000000001`,
        'dc:identifier': 'AUTHOR_ID:7000000001',
        'historical-identifier': [{ '@_fa': 'true', $: 'author_id:7000000000' }],
        eid: '9-s2.0-7000000001',
        'document-count': '31',
        'cited-by-count': '402',
        'citation-count': '518',
        link: [{ '@href': `${address}/7000000001`, '@rel': 'self', '@_fa': 'true' }],
      },
      'h-index': '11',
      'coauthor-count': '64',
    };
    outside.answer = () => ({
      headers: { 'content-type': 'application/json;charset=UTF-8', 'x-els-status': 'OK' },
      body: { 'author-retrieval-response': [profile] },
    });
    expect(await ok(refresh('scopus'))).toMatchObject({
      publication_count: 31,
      citations: 518,
      h_index: 11,
    });
    expect(outside.requests).toMatchObject([
      { path: '/scopus/content/author/author_id/7000000001', query: { view: 'METRICS' } },
    ]);
    expect(
      await ok(researcher.list('scopus-records', { filter: { searcher_id: me } })),
    ).toMatchObject([{ nbr_publication: 31, citation: 518, index_h: 11, source: 'fetched' }]);
  });

  test.each([
    [200, `${address}:7000000002`],
    [301, [{ '@_fa': 'true', $: `${address}/7000000002` }]],
  ])('a merged profile that answers %i is followed', async (status, link) => {
    outside.answer = ({ path }) =>
      path.endsWith('/7000000002') ? scopusReply(40, 600, 12) : { status, body: moved(link) };
    expect(await ok(refresh('scopus'))).toMatchObject({ publication_count: 40, citations: 600 });
  });

  test('a profile split in two gives no figures', async () => {
    outside.answer = () => ({ body: moved([2, 3].map((id) => ({ $: `${address}:${id}` }))) });
    expect((await refresh('scopus')).body.code).toBe('lookup_not_found');
    expect(outside.requests).toHaveLength(1);
  });
});

test('OpenAlex is asked without a key', async () => {
  app.settings.env.OPENALEX_API_KEY = '';
  outside.answer = ({ path }) => ({
    body: path.endsWith('/works')
      ? { meta: {}, results: [] }
      : { id: 'https://openalex.org/A1', works_count: 2, cited_by_count: 9 },
  });
  expect((await ok(refresh('openalex'))).citations).toBe(9);
  expect(outside.requests[0].query).toEqual({});
});

describe('Crossref', () => {
  test.each([
    ['peer-review', 'other'],
    ['book-part', 'chapter'],
    ['book-series', 'other'],
    ['posted-content', 'other'],
    ['edited-book', 'book'],
  ])('its %s is of the kind %s', async (type, kind) => {
    outside.answer = () => ({ body: { message: crossrefItem('10.5555/a', { type }) } });
    expect((await lookUp('10.5555/a')).records[0].kind).toBe(kind);
  });

  test('gets one request at a time, even after one fails', async () => {
    const events = [];
    // With no pause between requests, only the queue can keep them apart.
    const headers = { 'x-rate-limit-limit': '1000000', 'x-rate-limit-interval': '1s' };
    outside.answer = async ({ path }) => {
      events.push('asked');
      for (let turn = 0; turn < 200; turn += 1) await setImmediate();
      events.push('answered');
      const status = path.endsWith('/b') ? 404 : 200;
      return { status, headers, body: { message: crossrefItem('10.5555/a') } };
    };
    const env = outside.freshEnv();
    await crossrefWork(env, '10.5555/a');
    await Promise.allSettled(['b', 'c', 'd'].map((name) => crossrefWork(env, `10.5555/${name}`)));
    expect(events.join()).toBe(Array(4).fill('asked,answered').join());
  });
});

describe('DataCite', () => {
  const attributes = {
    titles: [
      { title: 'Corpus kabyle', titleType: 'TranslatedTitle' },
      { title: 'A Kabyle corpus' },
    ],
    creators: [
      { name: 'Ait Said, Y.', nameIdentifiers: [{ nameIdentifier: `https://orcid.org/${ORCID}` }] },
      { name: 'Groupe TAL', nameType: 'Organizational' },
    ],
    publicationYear: 2023,
    publisher: 'Zenodo',
    types: { resourceTypeGeneral: 'ConferencePaper' },
    container: {},
  };
  const WORK = {
    title: 'A Kabyle corpus',
    kind: 'communication',
    doi: '10.5281/zenodo.1',
    authors: [{ searcher_id: me }, { family: 'Groupe TAL' }],
  };
  const dataCite = ({ path }) =>
    path === '/datacite/dois/10.5281/zenodo.1'
      ? { body: { data: { attributes } } }
      : { status: 404 };

  test('knows the DOIs that Crossref does not', async () => {
    outside.answer = dataCite;
    expect(await lookUp('(doi:10.5281/zenodo.1)\n10.5281/zenodo.2')).toMatchObject({
      records: [WORK],
      errors: [{ line: 2, message: expect.stringContaining('ni Crossref ni DataCite') }],
    });
  });

  test('holds back no Crossref DOI when it is down', async () => {
    outside.answer = ({ path }) => {
      if (path.startsWith('/datacite')) return { status: 500, headers: { 'retry-after': '0' } };
      return path.endsWith('/a')
        ? { body: { message: crossrefItem('10.5555/a') } }
        : { status: 404 };
    };
    expect(await lookUp('10.5281/zenodo.1\n10.5555/a')).toMatchObject({
      records: [{ doi: '10.5555/a' }],
      errors: [{ line: 1, message: expect.stringContaining('DataCite') }],
    });
  });

  test('completes a work from ORCID, whose preprint and grant never replace it', async () => {
    const ids = (...pairs) => ({
      url: { value: 'https://doi.org/10.5555/preprint' },
      'external-ids': {
        'external-id': pairs.map(([relationship, value]) => ({
          'external-id-type': 'doi',
          'external-id-value': value,
          'external-id-relationship': relationship,
        })),
      },
    });
    const others = [
      ['version-of', '10.5555/preprint'],
      ['funded-by', '10.5555/grant'],
    ];
    const group = [ids(...others, ['self', WORK.doi]), ids(...others)].map((more) => ({
      'work-summary': [orcidSummary('As listed', undefined, more)],
    }));
    outside.answer = (call) => {
      if (call.path.startsWith('/orcid')) return { body: { group } };
      return call.path.startsWith('/crossref')
        ? { body: { message: { items: [] } } }
        : dataCite(call);
    };
    expect((await lookUp(ORCID)).records).toMatchObject([WORK, { title: 'As listed', doi: null }]);
  });
});
