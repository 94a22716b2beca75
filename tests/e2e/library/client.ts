import { addDays } from 'makhbar/model';
import { clientOf } from '../support.ts';

const PASSWORD = 'Makhbar2026';

export const PNG = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==',
  'base64',
);

/** The library's clock is UTC. */
export const day = (offset) => addDays(new Date().toISOString().slice(0, 10), offset);
export const filtered = (path, filter) =>
  `${path}?${new URLSearchParams({ filter: JSON.stringify(filter) })}`;

/** Shorthand for the example library. The manager has no role until a branch names them. */
export function libraryOf(current) {
  const product = clientOf(current);
  const as = (username) => (method, path, body?) => product.call(username, method, path, body);
  const [admin, librarian] = [as('superadmin'), as('librarian')];
  const ids: Record<string, number> = {};
  const tokens = {};
  let count = 0;

  async function addAccounts() {
    const roles = await admin('GET', '/roles');
    const member = { name: 'Rym Saadi', email: 'rym@example.org', born_on: '1990-05-01' };
    ids.member = (await admin('POST', '/members', member)).id;
    const accounts = [
      ['librarian', 'librarian'],
      ['reader', 'reader', ids.member],
      ['desk_clerk', 'clerk'],
      ['manager'],
    ];
    for (const [username, code, member_id] of accounts) {
      const role_ids = roles.filter((role) => role.code === code).map(({ id }) => id);
      const email = `${username}@example.org`;
      const { id } = await admin('POST', '/users', {
        username,
        name: username,
        email,
        role_ids,
        member_id,
      });
      await admin('POST', `/users/${id}/password`, { password: PASSWORD });
      ids[username] = id;
    }
    for (const { id, name } of await admin('GET', '/sites')) ids[name] = id;
  }

  /** Gives the reply itself, for a refusal, a file or a form. */
  async function send(username, method, path, body = undefined, headers = {}) {
    tokens[username] ??= (
      await admin('POST', '/auth/login', { username, password: PASSWORD })
    ).token;
    const isJson = body && !(body instanceof FormData);
    return fetch(product.url(`/api/v1${path}`), {
      method,
      body: isJson ? JSON.stringify(body) : body,
      headers: {
        ...headers,
        authorization: `Bearer ${tokens[username]}`,
        ...(isJson && { 'content-type': 'application/json' }),
      },
    });
  }

  async function attempt(username, method, path, body = undefined) {
    const reply = await send(username, method, path, body);
    return { ...(await reply.json()), status: reply.status };
  }

  function upload(path, name, content, username = 'librarian') {
    const form = new FormData();
    form.set('file', new Blob([content]), name);
    return attempt(username, 'POST', path, form);
  }

  const addBook = (values = {}) =>
    librarian('POST', '/books', { title: `Book ${++count}`, ...values });
  const addMember = (values = {}) =>
    librarian('POST', '/members', { name: 'Someone', email: `m${++count}@example.org`, ...values });

  /** Of a new book, to the reader, from today. */
  async function addLoan(values = {}, book = {}) {
    const book_id = (await addBook(book)).id;
    return librarian('POST', '/loans', {
      book_id,
      member_id: ids.member,
      starts_on: day(0),
      ...values,
    });
  }
  const lend = ({ id }, due_on = day(14)) => librarian('POST', `/loans/${id}/lend`, { due_on });
  const subjects = async () => (await admin('GET', '/mails')).map(({ subject }) => subject);

  return {
    ...product,
    ids,
    as,
    admin,
    librarian,
    send,
    forgetSession: (username) => delete tokens[username],
    attempt,
    upload,
    subjects,
    addAccounts,
    addBook,
    addMember,
    addLoan,
    lend,
  };
}
