// The floor: bare Fastify and pg, prepared statements and a response schema. It answers with the
// product's rows, from the same tables, and has no sign-in, rights, validation or audit.
import { readFileSync } from 'node:fs';
import Fastify from 'fastify';
import pg from 'pg';

const { searcher, achievement } = JSON.parse(readFileSync(process.env.SHAPES, 'utf8'));
pg.types.setTypeParser(pg.types.builtins.DATE, String);
const pool = new pg.Pool({
  connectionString: process.env.DATABASE_URL,
  max: 10,
  options: '-c jit=off',
});
const server = Fastify();

const rows = async (name, text, values) => (await pool.query({ name, text, values })).rows;
const one = ({ schema }) => ({ schema: { response: { '2xx': schema } } });
const many = ({ schema }) => one({ schema: { type: 'array', items: schema } });

async function page(name, { table, columns }, where, order, values, reply) {
  const found = await rows(
    name,
    `select ${columns} from (select * from ${table} t where ${where} order by ${order} limit 25) t order by ${order}`,
    values,
  );
  const [{ count }] = await rows(
    `${name} total`,
    `select count(*) from ${table} t where ${where}`,
    values,
  );
  reply.header('x-total-count', count);
  return found;
}

server.get('/health', () => 'ok');

server.get(
  '/searchers/:id',
  one(searcher),
  async ({ params }) =>
    (await rows('get', `select ${searcher.columns} from searcher t where id = $1`, [params.id]))[0],
);

server.get('/searchers', many(searcher), ({ query }, reply) =>
  page('list', searcher, 'speciality_id = $1', 'start_date, id', [query.speciality], reply),
);

server.get('/search', many(searcher), ({ query }, reply) => {
  const where = ['lastname_fr', 'firstname_fr', 'lastname_ar', 'firstname_ar']
    .map((name) => `${name} ilike $1`)
    .join(' or ');
  return page('search', searcher, where, 'id', [`%${query.q}%`], reply);
});

server.get('/achievements', many(achievement), (_, reply) =>
  page('works', achievement, 'status = 1', 'year desc, id desc', [], reply),
);

server.post('/searchers', one(searcher), async ({ body }, reply) => {
  reply.code(201);
  const text = `
    with made as (insert into searcher (lastname_fr, firstname_fr, grade_id) values ($1, $2, $3) returning *),
    searcher__establishments as (insert into searcher__establishments (owner_id, position, target_id) select id, 0, $4 from made returning *)
    select ${searcher.columns} from made t`;
  return (
    await rows('create', text, [
      body.lastname_fr,
      body.firstname_fr,
      body.grade_id,
      body.establishments[0],
    ])
  )[0];
});

await server.listen({ host: '127.0.0.1', port: Number(process.env.PORT) });
