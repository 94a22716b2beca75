import { setTimeout } from 'node:timers/promises';
import { DEMO } from '../../api/features/demo/foundation.ts';
import { type Client, download, importFile, send, signIn, upload } from '../client.ts';
import { query } from '../cluster.ts';
import type { Server } from '../servers.ts';
import { bibliographyOf } from './bibliography.ts';

/** `turn` counts the repeats, so that no cache answers in its place. */
type Work = (turn: number) => Promise<unknown>;

const UPDATED_ROWS = 8000;
const EDITORS = 9;
const SMALL_IMPORTS = 10;
const SEARCHES = 20;
/** Long enough for a large import to have written its first rows. */
const HEAD_START_MS = 3000;

export async function heavyWorksOf(
  product: Server,
  databaseUrl: string,
): Promise<Record<string, Work>> {
  const admin = await signIn(product, 'superadmin');
  const officer = await signIn(product, 'agency_st');
  const colleague = await signIn(product, 'agency_ssv');
  const researcher = await signIn(product, 'researcher');
  const people = await query<{ id: number; email: string; name: string }>(
    databaseUrl,
    `select id, email, lastname_fr as name from searcher where email is not null and lastname_fr is not null
      order by id desc limit ${UPDATED_ROWS + SMALL_IMPORTS}`,
  );
  const [call] = await query<{ id: number }>(
    databaseUrl,
    'select campaign_id as id from demand where status = 3 group by 1 order by count(*) desc limit 1',
  );
  const names = [...new Set(people.map(({ name }) => name))];
  const bibliography = bibliographyOf(names);
  const changes = (rows: typeof people): string =>
    ['email,placebirth', ...rows.map(({ email }) => `${email},Timimoun`)].join('\n');
  const largeImport = async (meanwhile: () => Promise<unknown>[]): Promise<void> => {
    const file = changes(people.slice(0, UPDATED_ROWS));
    const [report] = await Promise.all([
      importFile(admin, '/api/v1/searchers/import?dry_run=true', file),
      setTimeout(HEAD_START_MS).then(() => Promise.all(meanwhile())),
    ]);
    if (report.updated !== UPDATED_ROWS)
      throw new Error(
        `The dry run updated ${report.updated} rows: ${JSON.stringify(report.errors[0])}`,
      );
  };

  return {
    Nothing: () => setTimeout(1000),
    'Two officers open the statistics': (turn) =>
      Promise.all(
        [officer, colleague].map((client, at) => openStatistics(client, 1900 + 2 * turn + at)),
      ),
    'A dry run of 8,000 changes, and 9 edits': (turn) =>
      largeImport(() => people.slice(0, EDITORS).map(({ id }) => edit(admin, id, turn))),
    'Ten small imports wait on a large one': () =>
      largeImport(() =>
        people
          .slice(UPDATED_ROWS)
          .map((one) => importFile(admin, '/api/v1/searchers/import?dry_run=true', changes([one]))),
      ),
    'A laboratory’s PDF': () =>
      download(admin, `/api/v1/laboratories/${DEMO.laboratory.own}/activity-report`),
    'An assignment proposal': () => download(officer, `/api/v1/campaigns/${call?.id}/assignment`),
    'A bibliography of 2,000 works': async () =>
      (await upload(researcher, '/api/v1/achievements/parse', bibliography)).arrayBuffer(),
    'Twenty global searches': (turn) =>
      Promise.all(
        Array.from({ length: SEARCHES }, (_, at) => {
          const q = names[(turn * SEARCHES + at) % names.length] ?? '';
          return download(officer, `/api/v1/search?${new URLSearchParams({ q })}`);
        }),
      ),
  };
}

/** The total and every chart of the achievements, all at once, as the page asks for them. */
async function openStatistics(client: Client, fromYear: number): Promise<unknown> {
  const { body: subjects } = await send<{ resource: string; dimensions: { name: string }[] }[]>(
    client,
    { path: '/api/v1/statistics' },
  );
  const charts = subjects.find(({ resource }) => resource === 'achievements')?.dimensions ?? [];
  const filter = new URLSearchParams({ filter: JSON.stringify({ year_gte: fromYear }) });
  return Promise.all(
    ['', ...charts.map(({ name }) => `/by/${name}`)].map((part) =>
      download(client, `/api/v1/statistics/achievements${part}?${filter}`),
    ),
  );
}

/** An edit may be told that the record is busy, and nothing else. */
async function edit({ url, headers }: Client, id: number, turn: number): Promise<void> {
  const reply = await fetch(`${url}/api/v1/searchers/${id}`, {
    method: 'PUT',
    headers: { ...headers, 'content-type': 'application/json' },
    body: JSON.stringify({ keywords: `essai ${turn}` }),
  });
  const { code } = (await reply.json()) as { code?: string };
  if (!reply.ok && code !== 'busy') throw new Error(`An edit answered ${reply.status} ${code}.`);
}
