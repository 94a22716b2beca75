import {
  type Context,
  type Static,
  Type,
  asSystem,
  audit,
  component,
  createRecord,
  forbidden,
  getRecord,
  inTransaction,
  insertRows,
  nullable,
  reachOf,
  sql,
  takeTransition,
} from 'makhbar/api';
import { translate } from 'makhbar/model';
import { journalEditionEntity, journalEntity } from '../../generated/entities/index.ts';
import { type KnownJournal, type Plan, planImport } from './plan.ts';
import { type ListOptions, readJournalList } from './readList.ts';
import { CLASSES } from './vocabulary.ts';

export interface ImportOptions extends ListOptions {
  name: string;
  start_date: string;
  dry_run?: boolean;
  skip_errors?: boolean;
}

export const ListReportSchema = component(
  'JournalListReport',
  Type.Object({
    edition_id: nullable(Type.Integer({ description: 'Null when nothing was stored.' })),
    created: Type.Integer({ description: 'Journals that enter the edition.' }),
    updated: Type.Integer({ description: 'Journals whose ranking in it changes.' }),
    unchanged: Type.Integer(),
    new_journals: Type.Integer({ description: 'Journals that the registry did not know.' }),
    refused: Type.Integer({ description: 'Rows with an error.' }),
    errors: Type.Array(
      Type.Object({ row: Type.Integer(), column: Type.String(), message: Type.String() }),
      { description: 'The first 200.' },
    ),
    classes: Type.Array(Type.Object({ class: Type.Integer(), count: Type.Integer() })),
    first_titles: Type.Array(Type.String(), { description: 'To check the encoding by eye.' }),
    quartiles: Type.Optional(
      Type.Object(
        { q1: Type.Integer(), q2: Type.Integer(), q3: Type.Integer(), q4: Type.Integer() },
        { description: 'The class given to each, if the file has quartiles.' },
      ),
    ),
    encoding: Type.Optional(Type.String()),
  }),
);

const NEEDED = [
  'journal-editions.create',
  'journal-rankings.create',
  'journal-rankings.update',
  'journals.create',
  'journals.update',
];
const ACCEPTED = 1;
const SHOWN = { errors: 200, titles: 5 };

/** Loads a list into the edition of that name and date, which it creates if need be. */
export async function importJournalList(
  outer: Context,
  bytes: Buffer,
  options: ImportOptions,
): Promise<Static<typeof ListReportSchema>> {
  if (!NEEDED.every((privilege) => reachOf(outer, privilege)?.all)) throw forbidden();
  const list = await readJournalList(bytes, options);
  return inTransaction(outer, async (ctx) => {
    await ctx.db.rows(sql`select pg_advisory_xact_lock(hashtext('journal lists'))`);
    const existing = await findEdition(ctx, options);
    const plan = planImport(list.journals, await knownJournals(ctx, existing));
    const errors = [...list.errors, ...plan.errors].sort((a, b) => a.row - b.row);
    const refused = new Set(errors.map(({ row }) => row));
    const kept = list.journals.filter(({ row }) => !refused.has(row));
    const updated = plan.ranked.filter(({ journal }) => journal.ranking).length;
    const counts = {
      created: plan.fresh.length + plan.ranked.length - updated,
      updated,
      new_journals: plan.fresh.length,
    };
    const stores =
      !options.dry_run && kept.length > 0 && (errors.length === 0 || options.skip_errors);
    return {
      ...counts,
      edition_id: stores
        ? await store(ctx, existing ?? (await createEdition(ctx, options)), plan, counts)
        : null,
      unchanged: plan.unchanged,
      refused: refused.size,
      errors: errors
        .slice(0, SHOWN.errors)
        .map((error) => ({ ...error, message: translate(error.message, ctx.language) })),
      classes: CLASSES.map(({ value }) => ({
        class: value,
        count: kept.filter(({ ranking }) => ranking.class === value).length,
      })).filter(({ count }) => count > 0),
      first_titles: kept.slice(0, SHOWN.titles).map(({ title }) => title),
      quartiles: list.quartiles,
      encoding: list.encoding,
    };
  });
}

async function findEdition(
  { db }: Context,
  { name, start_date }: ImportOptions,
): Promise<number | undefined> {
  const edition = await db.row<{ id: number }>(sql`
    select id from journal_edition
    where start_date = ${start_date} and fold(${name.trim()}) in (fold(name_fr), fold(name_ar)) order by id limit 1`);
  return edition?.id;
}

async function createEdition(ctx: Context, { name, start_date }: ImportOptions): Promise<number> {
  const named = /\p{Script=Arabic}/u.test(name) ? { name_ar: name } : { name_fr: name };
  return (await createRecord(ctx, journalEditionEntity, { ...named, start_date })).id;
}

function knownJournals({ db }: Context, editionId?: number): Promise<KnownJournal[]> {
  return db.rows<KnownJournal>(sql`
    select j.id, j.issn, j.eissn, j.status = ${ACCEPTED} as accepted,
      case when r.id is not null then json_build_object('class', r.class, 'category', r.category, 'predatory', r.predatory) end as ranking
    from journal j left join journal_ranking r on r.journal_id = j.id and r.edition_id = ${editionId ?? null}`);
}

/** A list runs to 30,000 journals, so it is written in bulk and audited as one act. */
async function store(
  ctx: Context,
  edition_id: number,
  { fresh, ranked, completed }: Plan,
  counts: Record<string, number>,
): Promise<number> {
  const { db } = ctx;
  const ids = await insertRows(
    db,
    journalEntity,
    fresh.map(({ title, issn, eissn, publisher }) => ({
      title,
      issn,
      eissn,
      publisher,
      status: ACCEPTED,
    })),
  );
  await db.rows(sql`
    update journal j set issn = c.issn, eissn = c.eissn, version = j.version + 1, updated_at = now()
    from json_to_recordset(${JSON.stringify(completed)}) as c(id integer, issn text, eissn text) where c.id = j.id`);
  const rankings = [
    ...fresh.map(({ ranking }, at) => ({ ...ranking, journal_id: ids[at], edition_id })),
    ...ranked.map(({ journal, ranking }) => ({ ...ranking, journal_id: journal.id, edition_id })),
  ];
  await db.rows(sql`
    insert into journal_ranking as r (journal_id, edition_id, class, category, predatory)
    select journal_id, edition_id, class, category, predatory from json_populate_recordset(null::journal_ranking, ${JSON.stringify(rankings)})
    on conflict (journal_id, edition_id) do update
    set class = excluded.class, category = excluded.category, predatory = excluded.predatory, version = r.version + 1, updated_at = now()`);
  for (const { journal } of ranked)
    if (!journal.accepted)
      await takeTransition(asSystem(ctx), journalEntity, journal.id, 'accept', {});
  await audit(ctx, {
    event: 'edit',
    entity: journalEditionEntity,
    record: await getRecord(ctx, journalEditionEntity, edition_id),
    action: 'import',
    changes: Object.fromEntries(
      Object.entries(counts).map(([name, to]) => [name, { from: null, to }]),
    ),
  });
  return edition_id;
}
