import { type Context, type Static, Type, nullable, sql } from 'makhbar/api';
import { today } from 'makhbar/model';
import { fieldOfWork } from '../achievements/public.ts';
import type { Work } from '../works/public.ts';

export const JournalMatchSchema = Type.Object({
  id: Type.Integer(),
  title: Type.String(),
  issn: Type.String(),
  class: nullable(Type.Integer({ description: 'In the list in force when the work appeared.' })),
  predatory: Type.Boolean(),
});

export type JournalMatch = Static<typeof JournalMatchSchema>;

/** Each article's journal: by ISSN or, as Google Scholar gives none, by a title that only one journal bears. */
export async function journalsOf({ db }: Context, works: Work[]): Promise<(JournalMatch | null)[]> {
  const articles = works.flatMap(({ kind, issns: [issn, eissn], venue, year }, at) =>
    kind === 'article'
      ? { at, issn, eissn, revue_name: venue, year: year ?? Number(today().slice(0, 4)) }
      : [],
  );
  // The achievement's own formulas, so that what is proposed is what the record will show.
  const found = await db.rows<JournalMatch & { at: number }>(
    sql`
      select t.at, journal.id, journal.title, coalesce(journal.issn, journal.eissn) as issn,
        ${fieldOfWork('journal_class')} as class, coalesce(${fieldOfWork('predatory')}, false) as predatory
      from json_to_recordset(${JSON.stringify(articles)})
        t(at integer, issn text, eissn text, revue_name text, year integer, activity_date date)
      join journal on journal.id = ${fieldOfWork('journal_id')}`,
    { planEachTime: true },
  );
  const byPlace = new Map(found.map(({ at, ...journal }) => [at, journal]));
  return works.map((_, at) => byPlace.get(at) ?? null);
}
