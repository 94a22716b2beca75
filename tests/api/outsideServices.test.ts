import { describe, expect, test } from 'vitest';
import { crossrefWork, crossrefWorks } from '../../api/features/indexing/services/crossref.ts';
import { openAlexFigures } from '../../api/features/indexing/services/openAlex.ts';
import { orcidWorks } from '../../api/features/indexing/services/orcid.ts';
import { scholarFigures } from '../../api/features/indexing/services/scholar.ts';
import { scopusFigures } from '../../api/features/indexing/services/scopus.ts';
import {
  crossrefItem,
  orcidSummary,
  scholarReply,
  scopusReply,
  startOutside,
} from '../support/outside.ts';

const outside = await startOutside();
const elsewhere = await startOutside();
const { requests, freshEnv } = outside;
const ORCID = '0000-0002-1825-0097';
const AT_ONCE = { 'retry-after': '0' };

const inTurn = (...replies) =>
  (outside.answer = () => replies[Math.min(requests.length, replies.length) - 1]);
const reasonOf = (pending) =>
  pending.then(
    () => 'succeeded',
    (error) => error.reason ?? error,
  );

describe('every service', () => {
  test.each([
    ['a plain-text 404', { status: 404, body: 'Resource not found.' }, 'not_found', 1],
    [
      'a 400 with a list of messages',
      { status: 400, body: { message: [{ type: 'bad' }] } },
      'bad_reply',
      1,
    ],
    ['a page of HTML', { body: '<html>Proxy</html>' }, 'bad_reply', 1],
    ['an empty body', { body: '' }, 'bad_reply', 1],
    ['JSON of another shape', { body: { message: { DOI: 12 } } }, 'bad_reply', 1],
    ['a lasting 500', { status: 500, headers: AT_ONCE }, 'unreachable', 3],
    ['a lasting 429', { status: 429, headers: AT_ONCE }, 'quota', 3],
    ['a request to wait an hour', { status: 429, headers: { 'retry-after': '3600' } }, 'quota', 1],
  ])('names %s', async (_, reply, reason, calls) => {
    inTurn(reply);
    expect(await reasonOf(crossrefWork(freshEnv(), '10.5555/a'))).toBe(reason);
    expect(requests).toHaveLength(calls);
  });

  test('gives up on a server that never answers', async () => {
    inTurn(undefined);
    expect(
      await reasonOf(crossrefWork({ ...freshEnv(), LOOKUP_TIMEOUT_MS: '50' }, '10.5555/a')),
    ).toBe('unreachable');
  });

  test('is not called without its key', async () => {
    expect(await reasonOf(scopusFigures({ ...freshEnv(), SCOPUS_API_KEY: '' }, '1'))).toBe(
      'no_key',
    );
    expect(requests).toEqual([]);
  });

  test('keeps its key from a redirect to another server', async () => {
    inTurn({ status: 301, headers: { location: `${elsewhere.origin}/author` } });
    expect(await reasonOf(scopusFigures(freshEnv(), '1'))).toBe('bad_reply');
    expect(elsewhere.requests).toEqual([]);
  });
});

describe('Crossref', () => {
  test('gets a contact address, is asked again after a 429, and loses its markup', async () => {
    inTurn({ status: 429, headers: AT_ONCE }, { body: { message: crossrefItem('10.5555/A#1') } });
    expect(await crossrefWork(freshEnv(), '10.5555/a#1')).toMatchObject({
      kind: 'article',
      title: 'Tagging Kabyle & Chaoui',
      year: 2022,
      doi: '10.5555/a#1',
      authors: [
        { family: 'Aït Saïd', given: 'Yasmine' },
        { family: 'Groupe TAL', given: '' },
      ],
    });
    expect(requests[1]).toMatchObject({
      path: '/crossref/works/10.5555/a#1',
      query: { mailto: 'admin@example.org' },
    });
  });

  test('may not know the year', async () => {
    inTurn({
      body: {
        message: crossrefItem('10.5555/a', {
          type: 'proceedings-article',
          issued: { 'date-parts': [[null]] },
        }),
      },
    });
    expect(await crossrefWork(freshEnv(), '10.5555/a')).toMatchObject({
      kind: 'communication',
      year: null,
    });
  });

  test('is asked for many DOIs in batches', async () => {
    outside.answer = ({ query }) => ({
      body: {
        message: { items: query.filter.split(',').map((one) => crossrefItem(one.slice(4))) },
      },
    });
    const dois = Array.from({ length: 30 }, (_, at) => `10.5555/${at}`);
    expect((await crossrefWorks(freshEnv(), dois)).map(({ doi }) => doi)).toEqual(dois);
    expect(requests).toHaveLength(2);
  });

  test('is held to the rate that it announces', async () => {
    const env = freshEnv();
    inTurn({
      headers: { 'x-rate-limit-limit': '1', 'x-rate-limit-interval': '3600s' },
      body: { message: crossrefItem('10.5555/a') },
    });
    await crossrefWork(env, '10.5555/a');
    expect(await reasonOf(crossrefWork(env, '10.5555/a'))).toBe('quota');
    expect(requests).toHaveLength(1);
  });
});

describe('ORCID', () => {
  test('gives one work per group, in the version that its owner prefers', async () => {
    const versions = [
      orcidSummary('As Scopus has it', '10.5555/A'),
      orcidSummary('As I like it', undefined, { 'display-index': '1' }),
    ];
    inTurn({ status: 503, headers: AT_ONCE }, { body: { group: [{ 'work-summary': versions }] } });
    expect(await orcidWorks(freshEnv(), ORCID)).toMatchObject([
      { title: 'As I like it', doi: '10.5555/a', year: 2020 },
    ]);
    expect(requests[0].headers.accept).toBe('application/json');
  });

  test('follows a record that moved, which may be empty', async () => {
    inTurn({ status: 301, headers: { location: '/orcid/new/works' } }, { body: { group: [] } });
    expect(await orcidWorks(freshEnv(), ORCID)).toEqual([]);
    expect(requests[1].path).toBe('/orcid/new/works');
  });

  test('reports a locked record', async () => {
    inTurn({ status: 409 });
    expect(await reasonOf(orcidWorks(freshEnv(), ORCID))).toBe('locked');
  });
});

describe('OpenAlex', () => {
  const author = (id) => ({
    body: {
      id: `https://openalex.org/${id}`,
      works_count: 2,
      cited_by_count: 9,
      summary_stats: { h_index: 1 },
    },
  });
  const page = (next_cursor, ...titles) => ({
    body: {
      meta: { next_cursor },
      results: titles.map((title) => ({ title, primary_location: null })),
    },
  });

  test('is paged by cursor to the end, after slowing down for a 403', async () => {
    inTurn(
      { status: 403, headers: AT_ONCE },
      author('A1'),
      page('b', 'One'),
      page('c', 'Two'),
      page(null),
    );
    expect(await openAlexFigures(freshEnv(), ORCID)).toMatchObject({
      citations: 9,
      h_index: 1,
      publications: [{ title: 'One' }, { title: 'Two' }],
    });
    expect(requests.slice(2).map(({ query }) => [query.cursor, query.api_key])).toEqual([
      ['*', 'oa-key'],
      ['b', 'oa-key'],
      ['c', 'oa-key'],
    ]);
  });

  test('does not pass the zeros of a deleted author for figures', async () => {
    inTurn(
      { status: 301, headers: { location: '/openalex/authors/A5317838346' } },
      author('A5317838346'),
    );
    expect(await reasonOf(openAlexFigures(freshEnv(), ORCID))).toBe('not_found');
    expect(requests[1].query.api_key).toBe('oa-key');
  });
});

describe('Scopus', () => {
  test('counts citations, not citing documents', async () => {
    inTurn(scopusReply(12, 340, 7));
    expect(await scopusFigures({ ...freshEnv(), SCOPUS_INST_TOKEN: 'token' }, '123')).toMatchObject(
      { publication_count: 12, citations: 340, h_index: 7 },
    );
    expect(requests[0].headers).toMatchObject({
      'x-els-apikey': 'els-key',
      'x-els-insttoken': 'token',
    });
  });

  test('is left alone until a spent quota comes back', async () => {
    const env = freshEnv();
    inTurn({
      status: 429,
      headers: {
        'x-els-status': 'QUOTA_EXCEEDED - Quota Exceeded',
        'x-ratelimit-reset': `${Math.round(Date.now() / 1000) + 86_400}`,
      },
    });
    expect([
      await reasonOf(scopusFigures(env, '1')),
      await reasonOf(scopusFigures(env, '2')),
    ]).toEqual(['quota', 'quota']);
    expect(requests).toHaveLength(1);
  });
});

describe('Google Scholar', () => {
  test('is paged until a page is empty', async () => {
    inTurn(scholarReply(['One', 'Two'], { next: true }), scholarReply(['Three'], { next: true }), {
      body: { error: 'Google hasn’t returned any results.' },
    });
    expect(await scholarFigures(freshEnv(), 'abc')).toMatchObject({
      citations: 120,
      h_index: 6,
      publication_count: 3,
    });
    expect(requests.map(({ query }) => [query.start, query.hl])).toEqual([
      ['0', 'en'],
      ['2', 'en'],
      ['3', 'en'],
    ]);
  });

  test.each([
    [200, 'This account is closed.', 'key_refused'],
    [429, 'No searches are left.', 'quota'],
    [200, 'No results for this query.', 'not_found'],
  ])('reads the error in a %i: %s', async (status, error, reason) => {
    inTurn({ status, body: { error } });
    expect(await reasonOf(scholarFigures(freshEnv(), 'abc'))).toBe(reason);
  });

  test('fetches no photo from a server that the reply chose', async () => {
    inTurn(scholarReply([], { thumbnail: `${elsewhere.origin}/photo.png` }));
    expect((await scholarFigures(freshEnv(), 'abc')).photo).toBeUndefined();
    expect(elsewhere.requests).toEqual([]);
  });
});
