import { joinSql, raw, sql } from 'makhbar/api';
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
  select a.id, j.id as journal_id from (${TITLES}) j
  join achievement a on a.issn is null and a.eissn is null and title_key(a.revue_name) collate "C" = j.key
  order by a.id`;

/** A complete edition ends all those before it. */
const EDITIONS = sql`
  select e.id, e.start_date, coalesce(min(c.start_date), 'infinity') as end_date
  from journal_edition e left join journal_edition c on c.complete and c.start_date > e.start_date
  group by e.id`;

/** The editions that rank each journal, in order. A window function would forbid a parallel plan. */
const HISTORIES = sql`
  select r.journal_id, array_agg(e.id order by e.start_date, e.id) as editions,
    array_agg(e.start_date order by e.start_date, e.id) as starts
  from journal_ranking r join journal_edition e on e.id = r.edition_id group by r.journal_id`;

/** A ranking holds until its edition ends, or until the journal's next one. */
const SPANS = sql`
  select r.journal_id, r.class, e.start_date,
    least(e.end_date, h.starts[array_position(h.editions, e.id) + 1]) as end_date
  from journal_ranking r join (${EDITIONS}) e on e.id = r.edition_id
    join (${HISTORIES}) h on h.journal_id = r.journal_id
  order by r.journal_id`;

const JOURNAL = sql`least(print.id, online.id, titled.journal_id)`;
const DAY = sql`coalesce(t.activity_date, make_date(t.year, 7, 1))`;

// Each is grouped or sorted, so that the planner takes it as one table. Past eight, it would no
// longer apply a narrow filter first.
const joins = sql`
  left join (${JOURNALS}) print on print.number = t.issn
  left join (${JOURNALS}) online on online.number = t.eissn
  left join (${TITLED}) titled on titled.id = t.id
  left join (${SPANS}) span
    on span.journal_id = ${JOURNAL} and ${DAY} >= span.start_date and ${DAY} < span.end_date`;

const LAST_CLASS = Math.max(...journalClassEnum.values.map(({ value }) => Number(value)));

/** For each declared type, the type that it takes in a journal of each class. */
const TYPES = ARTICLE_TYPES.map((declared) => {
  const types = Array.from({ length: LAST_CLASS }, (_, at) => typeInJournal(declared, at + 1));
  return raw(`when ${declared} then array[${types.join()}]`);
});

/** What an article takes from its journal, by joins. The fields' formulas look up one article at a time. */
export const JOURNAL_GROUPINGS = {
  journal_id: { joins, key: JOURNAL },
  journal_class: { joins, key: sql`span.class` },
  ranked_type: {
    joins,
    key: sql`coalesce((case t.type ${joinSql(TYPES, ' ')} end)[span.class], t.type)`,
  },
};
