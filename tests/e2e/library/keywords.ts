// What the schemas of the examples do, as the API shows it.
import { expect, test } from '@playwright/test';
import { pagesOf } from '../../support/pdf.ts';
import { PNG, day, filtered } from './client.ts';

export function testKeywords(library) {
  const { ids, as, admin, librarian, attempt, upload, addBook, addMember, addLoan, lend } = library;
  const reader = as('reader');
  const faultsOf = async (path, body, method = 'POST', username = 'superadmin') =>
    Object.keys((await attempt(username, method, path, body)).errors ?? {}).sort();
  const statusOf = async (...request) => (await attempt(...request)).status;

  test('schemas.md: entities and catalogues', async () => {
    const sites = await admin('GET', '/sites');
    expect(sites.map(({ code }) => code).sort()).toEqual(['N', 'S']);
    expect(await statusOf('superadmin', 'POST', '/sites', { name: 'East' })).toBe(404);
    expect((await admin('GET', `/sites/${ids.North}`)).allowed).not.toContain('annotate');
    expect(JSON.stringify(await admin('GET', '/search?q=North'))).not.toContain('"sites"');

    const twin = { name: 'Twin', email: 'rym@example.org' };
    expect(await faultsOf('/members', twin)).toEqual(['email']);
    const { id } = await addMember({ ...twin, active: false });
    await admin('DELETE', `/members/${id}`);
    expect(await statusOf('superadmin', 'POST', `/members/${id}/restore`)).toBe(404);
  });

  test('schemas.md: spreadsheets', async () => {
    const load = (rest, query = '') => {
      const sheet = `lastname_fr,firstname_fr,DOB,Genre,School\nZiani,Omar,1950,${rest}`;
      return upload(`/authors/import${query}`, 'authors.csv', sheet, 'superadmin');
    };
    await load('V,Tizi');
    await load('P,Tizi');
    expect(await admin('GET', filtered('/authors', { near: 'Omar Zyani' }))).toMatchObject([
      { born_on: '1950-01-01', born_about: true, genre: 'prose' },
    ]);
    expect((await load('P,Oran', '?dry_run=true')).questions).toHaveLength(1);
  });

  test('fields.md: kinds and bounds', async () => {
    const wrong = {
      isbn: '12',
      summary: 'Short',
      copies: 100,
      shelf: 'A',
      author_orcid: '1',
      mirror: 'a b',
    };
    expect(await faultsOf('/books', { title: 'Wrong', ...wrong })).toEqual(
      Object.keys(wrong).sort(),
    );
    const isbn = '9782020289474';
    const book = await addBook({
      isbn,
      year: 1850,
      subtitle_ar: 'رواية',
      times_read: 9,
      review: '<p onclick="x()">Fine</p>',
      source: { any: [1] },
      kind: 'thesis',
      doi: '10.1000/182',
      issn: '0317-8471',
    });
    expect(book).toMatchObject({
      copies: 1,
      times_read: 0,
      old: true,
      review: '<p>Fine</p>',
      source: { any: [1] },
      doi: '10.1000/182',
      issn: null,
    });
    expect(await addBook({ kind: 'journal', issn: '0317-8471' })).toMatchObject({
      issn: '0317-8471',
    });
    expect(await admin('GET', filtered('/books', { q: isbn }))).toHaveLength(1);
    expect(await faultsOf('/books', { title: 'Twin', isbn })).toEqual(['isbn']);
    expect(await faultsOf(`/books/${book.id}`, { isbn: '9782020289475' }, 'PUT')).toEqual(['isbn']);
  });

  test('fields.md: references, child lists, totals and numbers', async () => {
    const proof = await upload('/files', 'proof.pdf', '%PDF-1.4\n');
    const loan = await addLoan({
      fines: [
        { reason: 'Late', amount: '2.50', proof: { id: proof.id } },
        { reason: 'Torn', amount: '4' },
      ],
    });
    expect(loan).toMatchObject({ fined: '6.50', number: null });
    expect((await lend(loan)).number).toMatch(/^L-\d{4}-001$/);
    const picture = await upload('/files', 'proof.png', PNG);
    const many = [...'abcdef'].map((reason) => ({ reason }));
    for (const fines of [many, [{ amount: '1' }], [{ reason: 'a', proof: { id: picture.id } }]])
      expect((await faultsOf(`/loans/${loan.id}`, { fines }, 'PUT', 'librarian')).join()).toMatch(
        /^fines/,
      );
    await admin('DELETE', `/books/${loan.book_id}`);
    expect(await statusOf('superadmin', 'GET', `/loans/${loan.id}`)).toBe(404);

    for (const year of [1990, 2010]) await addBook({ year, branch_id: ids.South });
    expect(await reader('GET', `/sites/${ids.South}`)).toMatchObject({
      recent: 1,
      oldest: 1990,
      newest: 2010,
      mean: 2000,
    });
    expect((await admin('GET', '/books/1')).barcode).toBe('B0001');
    expect((await reader('GET', `/members/${ids.member}`)).card).toBe('B0002');
    const drawn = [(await addMember()).card, (await addBook()).barcode, (await addMember()).card];
    const first = Number(/^B(\d{4})$/.exec(drawn[0])[1]);
    expect(drawn.map((number) => Number(number.slice(1)) - first)).toEqual([0, 1, 2]);
  });

  test('fields.md: ordinary JSON Schema and groups', async () => {
    const room = {
      doorSign: 'A1',
      area: 20.5,
      noise: 'talk',
      uses: ['study'],
      place: { wing: 'East' },
    };
    ids.room = (await admin('POST', '/rooms', { ...room, opensAt: '14h30' })).id;
    expect(
      await admin('GET', filtered('/rooms', { uses: 'study', 'place.wing': 'East' })),
    ).toMatchObject([{ ...room, opensAt: '14:30:00' }]);
    for (const area of [0, 500, 1.2])
      expect(await faultsOf('/rooms', { ...room, area })).toEqual(['area']);
    const wrong = { ...room, lockId: 'x', uses: ['study', 'study'], place: { floor: 1 } };
    expect(await faultsOf('/rooms', wrong)).toEqual(['lockId', 'place.wing', 'uses']);
    expect(await faultsOf('/members', { name: 'A', phone: 'x', website: 'x' })).toEqual([
      'phone',
      'website',
    ]);
  });

  test('access.md: scopes', async () => {
    const shift = { user_id: ids.desk_clerk, branch_id: ids.North };
    await admin('POST', '/shifts', { ...shift, from_day: day(0), to_day: day(5) });
    await admin('POST', '/shifts', {
      ...shift,
      branch_id: ids.South,
      from_day: day(-9),
      to_day: day(-5),
    });
    expect(await admin('GET', filtered('/shifts', { current: true }))).toMatchObject([shift]);
    const member_id = (await addMember()).id;
    const [north, south] = [{ branch_id: ids.North }, { branch_id: ids.South }];
    const atDesk = await addLoan({ member_id, starts_on: day(-2) }, north);
    const served = await addLoan({ member_id, starts_on: day(-7) }, south);
    const own = await addLoan({}, south);
    const seenBy = async (username) => {
      const among = filtered('/loans', { id: [atDesk.id, served.id, own.id] });
      return (await as(username)('GET', among)).map(({ id }) => id).sort((a, b) => a - b);
    };
    expect(await seenBy('reader')).toEqual([own.id]);
    expect(await seenBy('desk_clerk')).toEqual([atDesk.id, served.id]);
    await lend(atDesk);
    await librarian('POST', `/loans/${atDesk.id}/take_back`, {});
    expect(await seenBy('desk_clerk')).toEqual([served.id]);

    expect(await statusOf('manager', 'GET', '/loans')).toBe(403);
    await librarian('PUT', `/sites/${ids.North}`, { manager_id: ids.manager });
    expect(await seenBy('manager')).toEqual([atDesk.id]);
    const { ScopeEnum } = (await admin('GET', '/openapi.json')).components.schemas;
    expect(ScopeEnum.description).toContain('served: Served by them; branch: Their branch; all');
  });

  test('access.md: fields, roles and accounts', async () => {
    const path = `/members/${ids.member}`;
    const fieldsOf = async (username) => Object.keys(await as(username)('GET', path));
    expect(await fieldsOf('librarian')).toEqual(expect.arrayContaining(['born_on', 'warning']));
    for (const name of ['born_on', 'warning'])
      expect(await fieldsOf('desk_clerk')).not.toContain(name);
    expect(await statusOf('reader', 'PUT', path, { active: false })).toBe(403);
    expect(await admin('GET', filtered('/roles', { code: 'manager' }))).toMatchObject([
      { name_fr: 'Branch manager', derived: true, assignable: false },
    ]);

    const privileges = await admin(
      'GET',
      filtered('/privileges', { name: ['users.read', 'users.update'] }),
    );
    const grants = privileges.map(({ id }) => ({ privilege_id: id, scope: 'all' }));
    const role = await admin('POST', '/roles', { code: 'registrar', name_fr: 'Registrar', grants });
    const { role_ids } = await admin('GET', `/users/${ids.desk_clerk}`);
    await admin('PUT', `/users/${ids.desk_clerk}`, { role_ids: [...role_ids, role.id] });
    const renaming = ['PUT', `/users/${ids.reader}`, { name: 'Rym' }];
    expect((await attempt('desk_clerk', ...renaming)).message).toContain('Moderate members');
    expect(await statusOf('librarian', ...renaming)).toBe(200);
  });

  test('workflows.md', async () => {
    const loan = await addLoan({ starts_on: null, fines: [{ reason: 'Late' }] });
    const path = `/loans/${loan.id}`;
    expect(loan.status).toBe('requested');
    expect(await faultsOf(`${path}/lend`, {})).toEqual(['due_on']);
    expect(await faultsOf(`${path}/lend`, { due_on: day(9) })).toEqual([
      'fines.0.amount',
      'starts_on',
    ]);
    await librarian('PUT', path, { starts_on: day(0), fines: [{ reason: 'Late', amount: '1' }] });
    const tasks = (await librarian('GET', '/me/tasks')).find(
      ({ resource }) => resource === 'loans',
    );
    expect(tasks.tasks[0].due_on).toMatch(/^\d{4}-/);
    await librarian('POST', `${path}/lend`, { due_on: day(9), remark: 'Worn' });
    expect(await librarian('POST', `${path}/renew`, { due_on: day(20) })).toMatchObject({
      status: 'out',
      due_on: day(20),
      remark: 'Worn',
    });
    expect(JSON.stringify(await attempt('librarian', 'POST', `${path}/take_back`, {}))).toContain(
      'Settle the fines first.',
    );
    expect(JSON.stringify(await librarian('GET', '/me/tasks'))).not.toContain('Take back');
    await librarian('PUT', path, { fines: [] });
    await librarian('POST', `${path}/take_back`, {});
    expect(await attempt('librarian', 'PUT', path, { remark: 'New' })).toMatchObject({
      code: 'locked',
    });
    expect(await statusOf('superadmin', 'POST', `${path}/lapse`, {})).toBe(404);
  });

  test('rules.md: rules', async () => {
    const loan = await addLoan({ due_on: day(0) });
    const faultsIn = (values) => faultsOf(`/loans/${loan.id}`, values, 'PUT');
    expect(await faultsIn({ due_on: day(-1) })).toEqual(['due_on']);
    expect(await faultsIn({ due_on: day(61) })).toEqual([]);
    expect(await faultsIn({ fines: [{ reason: 'a', amount: '51' }] })).toEqual(['fines.0.amount']);
    expect(await faultsIn({ fines: [{ reason: 'a' }, { reason: 'A' }] })).toEqual([
      'fines.1.reason',
    ]);
    await lend(loan);
    expect(await faultsIn({ due_on: day(62) })).toEqual(['due_on']);
    const second = await addLoan({ book_id: loan.book_id });
    expect(await faultsOf(`/loans/${second.id}/lend`, { due_on: day(3) })).not.toEqual([]);
    expect(await faultsOf('/members', { name: 'Unreachable' })).toContain('email');
  });

  test('rules.md: triggers', async () => {
    const loan = await addLoan({}, { title: 'Dune' });
    expect(await lend(loan, day(2))).toMatchObject({ lent_on: day(0) });
    expect(await reader('GET', '/messages')).toContainEqual(
      expect.objectContaining({
        title_fr: 'Dune is yours',
        body_fr: expect.stringContaining('Bring it back by'),
      }),
    );
    const forgotten = await addLoan({ starts_on: day(-30) });
    await admin('POST', '/system/jobs/date-triggers/runs');
    await expect.poll(library.subjects).toContain('Dune is due');
    await expect
      .poll(() => admin('GET', `/loans/${forgotten.id}`))
      .toMatchObject({ status: 'lapsed' });
  });

  test('pages.md: menus and pickers', async () => {
    const deskOf = async (username) => {
      const { menus } = await as(username)('GET', '/me');
      return menus
        .find(({ resource }) => resource === 'desk')
        ?.children.map(({ resource }) => resource);
    };
    expect(await deskOf('librarian')).toEqual(['loans', 'hours', 'members']);
    expect(await deskOf('manager')).toEqual(['hours', 'sites']);
    expect(await deskOf('reader')).toBeUndefined();
    expect((await librarian('GET', '/me')).menus).toContainEqual(
      expect.objectContaining({
        icon: 'Desk',
        children: ['SwapHoriz', 'Schedule', 'TableRows'].map((icon) =>
          expect.objectContaining({ icon }),
        ),
      }),
    );
    expect(
      JSON.stringify(await reader('GET', '/search/choices?resource=books&q=Nedjma')),
    ).toContain('1956');
  });

  test('documents.md and dashboards.md', async () => {
    const fines = [{ reason: 'Coffee', amount: '3' }];
    const loan = await addLoan(
      { starts_on: day(-20), fines },
      { title: 'Solaris', year: 1961, branch_id: ids.North },
    );
    const path = `/loans/${loan.id}/documents/receipt`;
    expect(await attempt('librarian', 'POST', path)).toMatchObject({ code: 'wrong_state' });
    await lend(loan, day(-1));
    const [text] = await pagesOf(
      await (await library.send('librarian', 'POST', path)).arrayBuffer(),
    );
    expect(text).toMatch(/R-\d{4}-001/);
    for (const words of [
      'North branch',
      'Receipt for a loan',
      'Rym Saadi has borrowed Solaris.',
      '1961',
      'Fines to pay',
      'Coffee',
      'The librarian',
    ])
      expect(text).toContain(words);

    const tilesOf = async (username) =>
      (await as(username)('GET', '/me/tiles')).map(({ key }) => key);
    expect(await tilesOf('reader')).toEqual(['loans.mine']);
    expect((await tilesOf('librarian')).sort()).toEqual(['loans.fines', 'loans.late']);
    expect(JSON.stringify(await librarian('GET', '/me/tiles/loans.late'))).toContain('"value":1');
    expect(JSON.stringify(await librarian('GET', '/me/tiles/loans.fines'))).toContain(
      '"value":"3.00"',
    );
  });

  test('portal.md', async () => {
    await admin('PUT', '/settings/1', { portal: true });
    const poster = { id: (await upload('/files', 'poster.png', PNG, 'superadmin')).id };
    const other = await admin('POST', '/rooms', { doorSign: 'B2' });
    const talk = {
      held_on: day(1),
      room_id: ids.room,
      speaker_id: ids.desk_clerk,
      announced: true,
    };
    const { id } = await admin('POST', '/talks', { ...talk, title: 'On maps', poster });
    await admin('POST', '/talks', {
      ...talk,
      title: 'On tides',
      held_on: day(30),
      room_id: other.id,
    });
    await admin('POST', '/talks', { ...talk, title: 'Secret', announced: false });
    const read = async (path) => (await fetch(library.url(`/portal/en${path}`))).text();

    expect(await read('')).toMatch(/Coming soon[^]*On maps[^]*On tides/);
    const list = await read('/events');
    expect(list).toMatch(/Events[^]*On tides[^]*On maps/);
    expect(list).toContain(`room_id=${other.id}`);
    expect(list).not.toContain('Secret');
    const page = await read(`/events/${id}`);
    for (const part of [
      'Soon',
      'Sign in to see more',
      'A1',
      'Hosts',
      '<img',
      `"startDate":"${day(1)}"`,
    ])
      expect(page).toContain(part);
    const branch = await read(`/sites/${ids.North}`);
    expect(branch).toMatch(/Talks by our staff[^]*On maps/);
    expect(branch).not.toContain('On tides');
    expect((await fetch(library.url('/portal/en/rooms'))).status).toBe(404);
  });
}
