import { raw, sql } from 'makhbar/api';
import { journalClassEnum } from '../../../model/generated/enums/journal_class.ts';
import { ARTICLE_TYPES, typeInJournal } from '../achievements/public.ts';
import { JOURNAL_STATUS } from '../journals/public.ts';

const NUMBERS = sql`
  select id, status, issn as number from journal union all select id, status, eissn from journal`;

const JOURNALS = sql`
  select number, min(id) as id from (${NUMBERS}) j
  where status <> ${JOURNAL_STATUS.refused} and number is not null group by number`;

const TITLES = sql`
  select title_key(title) collate "C" as key, min(id) as id from journal
  where status = ${JOURNAL_STATUS.listed} group by 1 having count(*) = 1`;

/** Few articles lack an ISSN, and an index finds them by their journal's title. */
const TITLED = sql`
  select a.id, j.id as journal_id from (${TITLES}) j, lateral (
    select id from achievement
    where issn is null and eissn is null and title_key(revue_name) collate "C" = j.key offset 0) a`;

/** An edition speaks until the journal's next ranking, or the next complete edition. */
const SPANS = sql`
  select r.journal_id, r.class, e.start_date,
    least(lead(e.start_date, 1, 'infinity') over (partition by r.journal_id order by e.start_date, e.id), e.replaced_on) as end_date
  from journal_ranking r join (
    select e.id, e.start_date, min(c.start_date) as replaced_on
    from journal_edition e left join journal_edition c on c.complete and c.start_date > e.start_date
    group by e.id) e on e.id = r.edition_id`;

const JOURNAL = sql`least(print.id, online.id, titled.journal_id)`;
const DAY = sql`coalesce(t.activity_date, make_date(t.year, 7, 1))`;

const joins = sql`
  left join (${JOURNALS}) print on print.number = t.issn
  left join (${JOURNALS}) online on online.number = t.eissn
  left join (${TITLED}) titled on titled.id = t.id
  left join (${SPANS}) span
    on span.journal_id = ${JOURNAL} and ${DAY} >= span.start_date and ${DAY} < span.end_date`;

/** An article's type in a journal of each class, with the classes in the order of their codes. */
const RANKS = ARTICLE_TYPES.map((declared) => {
  const classes = journalClassEnum.values.map(({ value }) => Number(value));
  const ranked = Array.from({ length: Math.max(...classes) }, (_, at) =>
    typeInJournal(declared, at + 1),
  );
  return `when ${declared} then (array[${ranked.join()}])[span.class]`;
});

/** The fields that an article takes from its journal, as joins. Their formulas look up one article at a time. */
export const JOURNAL_GROUPINGS = {
  journal_id: { joins, key: JOURNAL },
  journal_class: { joins, key: sql`span.class` },
  ranked_type: { joins, key: raw(`coalesce(case t.type ${RANKS.join(' ')} end, t.type)`) },
};
