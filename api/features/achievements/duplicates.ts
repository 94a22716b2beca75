import {
  type Context,
  IdSchema,
  type Sql,
  type Static,
  Type,
  defineRoute,
  inTurns,
  nullable,
  permits,
  sql,
} from 'makhbar/api';
import { FORMATS } from 'makhbar/model';
import { achievementEntity } from '../../generated/entities/index.ts';
import {
  type Citation,
  type Comparable,
  type Likeness,
  WorkIndex,
  YEARS_APART,
  comparable,
} from './sameWork.ts';

const DuplicateSchema = Type.Object({
  id: IdSchema,
  title: Type.String(),
  year: Type.Integer(),
  type: Type.Integer(),
  doi: nullable(Type.String()),
  status: Type.Integer(),
  searcher_ids: Type.Array(IdSchema),
  readable: Type.Boolean({ description: 'False for another’s work that is not validated yet.' }),
  reason: Type.Unsafe<'doi' | 'title'>({ type: 'string', enum: ['doi', 'title'] }),
});

type Stored = Omit<Static<typeof DuplicateSchema>, 'reason'> & Pick<Citation, 'venue'>;

export type Duplicate = Stored & Likeness;

const CANDIDATES = 50;

/** A title's key sorts before every key that starts with it, and before itself followed by this. */
const LAST_LETTER = '\u{10ffff}';

/**
 * For each citation, the stored works that are likely to be it, in one query. Works that await
 * validation count too: that is when a co-author is most likely to enter one again.
 */
export async function findDuplicates(
  ctx: Context,
  citations: readonly Citation[],
): Promise<Duplicate[][]> {
  const wanted: Comparable[] = [];
  for await (const citation of inTurns(citations)) wanted.push(comparable(citation));
  const index = new WorkIndex<Stored>();
  for await (const stored of inTurns(await candidatesFor(ctx, wanted)))
    index.add(comparable(stored), stored);
  const found: Duplicate[][] = [];
  for await (const work of inTurns(wanted))
    found.push(index.like(work).sort((a, b) => a.id - b.id));
  return found;
}

/** The works that have one of these DOIs, or whose title or translation starts like one of these titles. */
function candidatesFor(ctx: Context, wanted: Comparable[]): Promise<Stored[]> {
  const forms = wanted.flatMap(({ whole, shortened, year, searcher_ids = [] }) =>
    [...whole, ...shortened].map(({ text, telling }) => ({ text, telling, year, searcher_ids })),
  );
  const dois = wanted.flatMap(({ doi, title }) => (doi ? { doi, title } : []));
  const starts = (key: Sql): Sql =>
    sql`${key} collate "C" between w.key and w.key || ${LAST_LETTER}
      and coalesce(abs(a.year - w.year), 0) <= ${YEARS_APART}`;
  const title = sql`work_key(a.title)`;
  const translation = sql`work_key(split_part(a.title, '[', -1))`;
  return ctx.db.rows<Stored>(
    sql`
    with form as materialized (
      select distinct work_key(text) collate "C" as key, telling, year, searcher_ids
      from json_to_recordset(${JSON.stringify(forms)}) w(text text, telling boolean, year integer, searcher_ids integer[])),
    own as materialized (
      select a.id, a.year, ${title} collate "C" as key, o.searcher_id
      from achievement__owners o join achievement a on a.id = o.owner_id
      where o.searcher_id = any(array(select distinct unnest(searcher_ids) from form where not telling))),
    candidate as (
      select found.id from json_to_recordset(${JSON.stringify(dois)}) w(doi text, title text), lateral (
        select id from achievement a where a.doi = w.doi order by similarity(a.title, w.title) desc limit ${CANDIDATES}) found
      union
      select found.id from form w, lateral (
        (select id from achievement a where ${starts(title)} order by ${title} collate "C" limit ${CANDIDATES})
        union all
        (select id from achievement a where a.title like '%[%' and ${starts(translation)} limit ${CANDIDATES})) found
      where w.telling
      union
      -- A plain title would match half the table; only its authors' own works can be it.
      select own.id from form w join own on own.searcher_id = any(w.searcher_ids) and starts_with(own.key, w.key)
      where not w.telling and coalesce(own.year = w.year, true))
    select t.id, t.title, t.year, t.type, t.doi, t.status,
      coalesce(t.revue_name, t.conference_name, t.book_title) as venue, ${permits(ctx, achievementEntity, 'read')} as readable,
      array(select searcher_id from achievement__owners where owner_id = t.id order by position) as searcher_ids
    from achievement t where t.id = any(array(table candidate))
    order by t.id`,
    { planEachTime: true },
  );
}

export const duplicatesRoute = defineRoute({
  method: 'GET',
  url: '/achievements/duplicates',
  operationId: 'findDuplicateAchievements',
  heavy: true,
  summary: 'Find the achievements that are likely to be this work',
  tag: 'achievements',
  access: { privilege: 'achievements.create' },
  query: Type.Object({
    title: Type.String({ minLength: 1, maxLength: 1000 }),
    year: Type.Optional(Type.Integer({ minimum: 0, maximum: 9999 })),
    doi: Type.Optional(Type.String({ maxLength: 255 })),
    except: Type.Optional(IdSchema),
  }),
  response: Type.Array(DuplicateSchema),
  async handler({ ctx, query: { title, year, doi = '', except } }) {
    const { searcher } = ctx.user.self;
    const citation = {
      title,
      year,
      doi: FORMATS.doi.tidy(doi.trim()),
      searcher_ids: searcher ? [searcher] : [],
    };
    const [found = []] = await findDuplicates(ctx, [citation]);
    return found.filter(({ id }) => id !== except);
  },
});
