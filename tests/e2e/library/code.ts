// What the server code of the examples does.
import { expect, test } from '@playwright/test';
import { CLIENT, startIdentityProvider } from '../../support/identityProvider.ts';
import { day, filtered } from './client.ts';

export function testCode(library) {
  const { ids, as, admin, librarian, send, attempt, subjects } = library;
  const { addBook, addMember, addLoan, lend } = library;
  const warningsOf = async (resource, action, id) => {
    const asked = await librarian(
      'GET',
      `/actions/consequences?resource=${resource}&action=${action}&ids=${id}`,
    );
    return asked.records[0].warnings.map(({ en }) => en);
  };

  test('hooks.md: writes and steps', async () => {
    expect(await addBook({ isbn: '978-0-14-118776-1' })).toMatchObject({ isbn: '9780141187761' });
    expect(
      await attempt('librarian', 'POST', '/books', { title: 'Scroll', year: 900 }),
    ).toMatchObject({
      errors: { year: 'Nothing was printed before 1450.' },
    });
    const { id: member_id } = await addMember({ active: false, warning: 'Lost a book' });
    const loan = await addLoan({ member_id, starts_on: day(-9) });
    expect(await admin('GET', `/members/${member_id}`)).toMatchObject({ active: true });

    const refusal = await attempt('librarian', 'POST', `/loans/${loan.id}/lend`, {
      due_on: day(1),
    });
    expect(JSON.stringify(refusal)).toContain('This member has a warning.');
    await librarian('PUT', `/members/${member_id}`, { warning: null });
    await lend(loan, day(-1));
    expect(await warningsOf('loans', 'take_back', loan.id)).toEqual(['It comes back late.']);
    await librarian('POST', `/loans/${loan.id}/take_back`, {});
    expect(await admin('GET', `/books/${loan.book_id}`)).toMatchObject({ times_read: 1 });
  });

  test('hooks.md: deletions, filters and replacing', async () => {
    const old = await addBook({ year: 1605, shelf: 'VAULT' });
    expect(await attempt('librarian', 'DELETE', `/books/${old.id}`)).toMatchObject({
      code: 'old_book',
    });
    expect(await librarian('GET', filtered('/books', { decade: 1600 }))).toMatchObject([
      { id: old.id },
    ]);
    expect(await attempt('librarian', 'PUT', `/books/${old.id}`, { copies: 2 })).toMatchObject({
      status: 403,
    });

    const { id } = await addBook({ title: 'Ubik' });
    expect(await warningsOf('books', 'delete', id)).toEqual([]);
    await librarian('DELETE', `/books/${id}`);
    await librarian('POST', `/books/${id}/restore`);
    expect(await subjects()).toEqual(expect.arrayContaining(['Ubik is gone', 'Ubik is back']));
  });

  test('hooks.md: a table groups by a join', async () => {
    const { id } = await addLoan({}, { year: 1984 });
    const table = {
      resource: 'loans',
      rows: 'book_year',
      measures: [{ operation: 'count' }],
      filter: { id },
    };
    expect(JSON.stringify(await admin('POST', '/tables/compute', table))).toContain(
      '"book_year":1984',
    );
  });

  test('help.md', async () => {
    const asked = new URLSearchParams({
      language: 'en',
      screen: '/loans/1/show',
      roles: 'librarian',
    });
    const { headers } = await fetch(library.url(`/help?${asked}`), { redirect: 'manual' });
    expect(headers.get('location')).toBe('/help/en/lending#lend');
    expect(await (await fetch(library.url('/help/en/lending'))).text()).toContain('Lend a book');
  });

  test('routes.md: long replies, and other formats', async () => {
    const streamed = await send('reader', 'GET', '/books/titles');
    expect(streamed.headers.get('transfer-encoding')).toBe('chunked');
    expect((await streamed.json()).titles).toContain('Nedjma');
    expect(await (await fetch(library.url('/titles.txt'))).text()).toMatch(/^Nedjma$/m);
    expect((await admin('GET', '/openapi.json')).paths['/titles.txt'].get).toMatchObject({
      description: expect.stringContaining('One on each line.'),
      responses: { 200: { content: { 'text/plain': {} }, headers: { 'Cache-Control': {} } } },
    });
  });

  test('routes.md: routes that write', async () => {
    const annex = (body) => ({ method: 'POST', path: '/books/annex', body });
    expect(
      await librarian('POST', '/batch', { operations: [annex({ title: 'Atlas' })] }),
    ).toMatchObject({ results: [{ status: 201, body: { title: 'Atlas', shelf: 'ANNEX' } }] });
    // The handler replaces the shelf before anything checks it.
    expect(await librarian('POST', '/books/annex', { title: 'Maps', shelf: 1 })).toMatchObject({
      shelf: 'ANNEX',
    });

    const slip = () => library.upload('/books/slip', 'slip.txt', 'Le Fils du pauvre\n');
    const { id, status } = await slip();
    expect(status).toBe(201);
    expect(await slip()).toEqual({ id, status: 200 });
    const { post } = (await admin('GET', '/openapi.json')).paths['/api/v1/books/slip'];
    expect(Object.keys(post.requestBody.content)).toEqual(['multipart/form-data']);

    const key = { 'idempotency-key': 'locker' };
    const draw = async () =>
      (await send('reader', 'POST', '/me/locker-code', undefined, key)).json();
    expect(await draw()).toEqual(await draw());
    library.forgetSession('reader');
    expect(await draw()).toMatchObject({ code: 'key_reused' });
  });

  test('routes.md: privileges and jobs', async () => {
    const path = `/books/${(await addLoan()).book_id}/loan-count`;
    expect(await librarian('GET', path)).toEqual({ count: 1 });
    expect(await librarian('GET', `${path}?since=${day(1)}`)).toEqual({ count: 0 });
    expect(await attempt('reader', 'GET', path)).toMatchObject({ status: 403 });
    expect(await as('reader')('GET', '/members/size')).toBe(1);

    expect(library.output()).toContain('The library is open.');
    await expect
      .poll(() => admin('GET', filtered('/books', { q: 'Nedjma' })))
      .toMatchObject([{ shelf: 'N-1' }]);
    expect(await admin('GET', '/system/jobs')).toContainEqual(
      expect.objectContaining({ name: 'shelve', schedule: '0 6 * * *' }),
    );
  });

  test('extension-points.md: tasks and announcements', async () => {
    const { id: member_id } = await addMember();
    await addLoan({ member_id });
    const waiting = async (words) =>
      (await librarian('GET', '/me/tasks')).find((group) =>
        JSON.stringify(group.steps).includes(words),
      ).total;
    expect(await waiting('Price it')).toBeGreaterThan(0);
    const before = await waiting('Lend');
    await librarian('PUT', `/members/${member_id}`, { active: false });
    expect(await waiting('Lend')).toBe(before - 1);

    const { id } = await admin('POST', '/announcements', {
      title_fr: 'Stocktaking',
      body_fr: 'Monday',
    });
    await admin('POST', `/announcements/${id}/publish`, {});
    const told = (username) => as(username)('GET', filtered('/messages', { q: 'Stocktaking' }));
    await expect.poll(() => told('manager')).toHaveLength(1);
    expect(await told('reader')).toEqual([]);
  });

  test('extension-points.md: being told', async () => {
    const loan = await lend(await addLoan());
    await admin('DELETE', `/loans/${loan.id}`);
    const [item] = await admin('GET', '/trash-items?sort=["id","DESC"]');
    await admin('POST', `/trash-items/${item.id}/purge`);
    for (const verb of ['told of', 'deleted', 'erased'])
      await expect.poll(library.output).toContain(`${verb} loan ${loan.id}`);
    expect(library.output()).toContain('rekeyed reader');
  });

  test('extension-points.md: signing in', async ({ page }) => {
    expect(
      await attempt('reader', 'POST', '/auth/login', { username: 'B0001', password: 'x' }),
    ).toMatchObject({
      message: 'Sign in with your e-mail address, not your card.',
    });

    const university = await startIdentityProvider();
    university.people.rym = { groups: ['students'] };
    const provider = {
      name_fr: 'University',
      issuer: university.issuer,
      client_id: CLIENT.client_id,
    };
    const { id } = await admin('POST', '/sso-providers', {
      ...provider,
      domains: ['example.org'],
      enabled: true,
      signs_in: false,
    });
    university.allow(library.url(`/api/v1/auth/sso/${id}/callback`));
    await admin('PUT', `/sso-providers/${id}/secret`, { secret: CLIENT.client_secret });
    await library.open(page, 'reader', '/api/v1/me');
    const { value } = (await page.context().cookies()).find(({ name }) => name === 'XSRF-TOKEN');
    const depart = () =>
      page.request.post(library.url('/api/v1/me/student'), {
        headers: { 'x-xsrf-token': value, 'idempotency-key': 'student' },
      });
    await depart();
    const departure = await depart();
    expect(departure.headers()).not.toHaveProperty('idempotent-replayed');
    const back = await university.visit((await departure.json()).url, 'rym');
    const landing = await page.request.get(library.url(back), { maxRedirects: 0 });
    university.close();
    expect(landing.headers().location).toBe('/dashboard?student=done');
    expect(await admin('GET', `/members/${ids.member}`)).toMatchObject({ student: true });
  });
}
