// What the examples do that only the database shows. It takes a second connection, so a server.
import { expect, test } from '@playwright/test';
import pg from 'pg';
import { SERVER_URL } from '../../support/database.ts';

export function testDatabase(library, urlOf) {
  const { ids, librarian, addLoan } = library;

  test.describe('in the database', () => {
    test.skip(!SERVER_URL, 'Needs PostgreSQL');
    let client;
    const rowsOf = async (statement) => (await client.query(statement)).rows;
    test.beforeAll(async () => {
      client = new pg.Client(urlOf());
      await client.connect();
    });
    test.afterAll(() => client?.end());

    test('schemas.md: an index', async () => {
      expect(
        await rowsOf(`select from pg_indexes
          where tablename = 'member' and indexdef like '%(active, name)'`),
      ).toHaveLength(1);
    });

    test('routes.md: a job’s tries and time', async () => {
      await library.admin('POST', '/system/jobs/shelve/runs');
      expect(
        await rowsOf(`select distinct retry_limit, extract(epoch from expire_in)::int as seconds
          from pgboss.job where name = 'shelve'`),
      ).toEqual([{ retry_limit: 2, seconds: 60 }]);
    });

    test('hooks.md: an edit locks the branch, the book, the member, then the loan', async () => {
      const loan = await addLoan({}, { branch_id: ids.North });
      const locks = [
        `branch where id = ${ids.North}`,
        `book where id = ${loan.book_id}`,
        `member where id = ${loan.member_id}`,
        `loan where id = ${loan.id}`,
      ].map((row) => `select from ${row} for no key update`);
      const waiting = () =>
        rowsOf(`select from pg_locks
          where not granted and pg_backend_pid() = any(pg_blocking_pids(pid))`);

      for (const [at, held] of locks.slice(0, -1).entries()) {
        await client.query(`begin; ${held}`);
        const edit = librarian('PUT', `/loans/${loan.id}`, { remark: `Edit ${at}` });
        await expect.poll(waiting, { message: held, intervals: [20] }).toHaveLength(1);
        for (const later of locks.slice(at + 1)) await client.query(`${later} nowait`);
        await client.query('rollback');
        await edit;
      }
    });
  });
}
