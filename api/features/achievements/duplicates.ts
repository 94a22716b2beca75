import {
  type Context,
  IdSchema,
  type Static,
  Type,
  defineRoute,
  identifier,
  nullable,
  permits,
  sql,
} from 'makhbar/api';
import { FORMATS, searchColumn } from 'makhbar/model';
import { achievementEntity } from '../../generated/entities/index.ts';
import { type Citation, TELLING_WORDS, YEARS_APART, likeness, wordsOf } from './sameWork.ts';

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

export type Duplicate = Static<typeof DuplicateSchema>;

const CANDIDATES = 50;

/** The folded title, then the DOI, with a trigram index. */
const SEARCHED = identifier(searchColumn());

/**
 * For each citation, the stored works that are likely to be it, in one query. Works that await
 * validation count too: that is when a co-author is most likely to enter one again.
 */
export async function findDuplicates(
  ctx: Context,
  citations: readonly Citation[],
): Promise<Duplicate[][]> {
  const wanted = citations.map(({ title, year, doi, searcher_ids = [] }, at) => {
    const words = wordsOf(title);
    // A plain title would match half the table; only its authors' own works can be it.
    const byAuthors = words.length < TELLING_WORDS;
    const pattern = `%${words.join('%')}%`;
    return { at, year, doi: doi?.toLowerCase(), pattern, byAuthors, searcher_ids };
  });
  const candidates = await ctx.db.rows<Omit<Duplicate, 'reason'> & { at: number }>(
    sql`
    select w.at, t.id, t.title, t.year, t.type, t.doi, t.status, ${permits(ctx, achievementEntity, 'read')} as readable,
      array(select searcher_id from achievement__owners where owner_id = t.id order by position) as searcher_ids
    from json_to_recordset(${JSON.stringify(wanted)}) w(at integer, year integer, doi text, pattern text, "byAuthors" boolean, searcher_ids integer[]),
      lateral (
        (select id from achievement where doi = w.doi order by similarity(${SEARCHED}, w.pattern) desc limit ${CANDIDATES})
        union
        (select id from (select id, year, title from achievement where not w."byAuthors" and ${SEARCHED} like w.pattern offset 0) found
          where coalesce(abs(found.year - w.year), 0) <= ${YEARS_APART} order by length(title) limit ${CANDIDATES})
        union
        (select owner_id from achievement__owners o where w."byAuthors" and o.searcher_id = any(w.searcher_ids)
          and (select ${SEARCHED} from achievement where id = o.owner_id) like w.pattern)
      ) candidate join achievement t using (id)
    order by t.id`,
    { planEachTime: true },
  );
  const found = citations.map((): Duplicate[] => []);
  for (const { at, ...work } of candidates) {
    const reason = likeness(citations[at] as Citation, work);
    if (reason) found[at]?.push({ ...work, reason });
  }
  return found;
}

export const duplicatesRoute = defineRoute({
  method: 'GET',
  url: '/achievements/duplicates',
  operationId: 'findDuplicateAchievements',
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
