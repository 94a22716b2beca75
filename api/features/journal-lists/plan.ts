import { isDeepStrictEqual } from 'node:util';
import { fill } from 'makhbar/model';
import type { ListedJournal, Ranking, RowError } from './readList.ts';
import { texts } from './texts.ts';

export interface KnownJournal {
  id: number;
  issn: string | null;
  eissn: string | null;
  accepted: boolean;
  /** In the edition being imported. */
  ranking: Ranking | null;
  /** In force on that edition's date, and whether an edition of the same name gave it. */
  inForce: (Omit<Ranking, 'category'> & { sameList: boolean }) | null;
}

export interface Plan {
  /** Journals that the registry lacks. */
  fresh: (ListedJournal & { ranking: Ranking })[];
  /** Known journals whose ranking in this edition is new or different. */
  ranked: { journal: KnownJournal; ranking: Ranking }[];
  /** Known journals to which the list gives their second ISSN. */
  completed: Pick<KnownJournal, 'id' | 'issn' | 'eissn'>[];
  /** Journals that have a class on the edition's date, and that the list leaves out. */
  absent: KnownJournal[];
  /** Journals that another list calls predatory, and that this one will take over without a word. */
  unflagged: number;
  unchanged: number;
  errors: RowError[];
}

const UNRANKED: Ranking = { class: null, category: null, predatory: false };

/** What a list would change. A journal is known by either of its ISSNs, never by its title. */
export function planImport(listed: ListedJournal[], known: KnownJournal[]): Plan {
  const plan: Plan = {
    fresh: [],
    ranked: [],
    completed: [],
    absent: [],
    unflagged: 0,
    unchanged: 0,
    errors: [],
  };
  const byIssn = new Map(
    known.flatMap((journal) => issnsOf(journal).map((issn) => [issn, journal])),
  );
  const seen = new Map<string, ListedJournal>();
  for (const entry of listed) {
    const { row, ranking } = entry;
    const matches = [...new Set(issnsOf(entry).flatMap((issn) => byIssn.get(issn) ?? []))];
    const issns = [entry, ...matches].flatMap(issnsOf);
    const earlier = issns.map((issn) => seen.get(issn)).find(Boolean);
    if (earlier) {
      if (isDeepStrictEqual(earlier.ranking, ranking)) plan.unchanged += 1;
      else
        plan.errors.push({
          row,
          column: 'ISSN',
          message: fill(texts.contradiction, { row: earlier.row }),
        });
      continue;
    }
    for (const issn of issns) seen.set(issn, entry);
    const changing = matches
      .map((journal) => ({ journal, ranking: over(formerRanking(journal), ranking) }))
      .filter((one) => !isDeepStrictEqual(one.journal.ranking, one.ranking));
    plan.ranked.push(...changing);
    if (ranking.predatory === undefined)
      plan.unflagged += changing.filter(
        (one) => one.journal.inForce?.predatory && !one.ranking.predatory,
      ).length;

    const [journal] = matches;
    const missing = issnsOf(entry).find((issn) => !byIssn.has(issn));
    if (!journal) plan.fresh.push({ ...entry, ranking: over(UNRANKED, ranking) });
    else if (changing.length === 0) plan.unchanged += 1;
    if (journal && missing && issnsOf(journal).length === 1)
      plan.completed.push({
        id: journal.id,
        issn: journal.issn ?? missing,
        eissn: journal.eissn ?? missing,
      });
  }
  plan.absent = known.filter(
    (journal) =>
      (journal.ranking?.class ?? journal.inForce?.class) &&
      !issnsOf(journal).some((issn) => seen.has(issn)),
  );
  return plan;
}

/** A journal stays predatory from one edition of a list to the next, until a file says otherwise. */
function formerRanking({ ranking, inForce }: KnownJournal): Ranking {
  return ranking ?? { ...UNRANKED, predatory: Boolean(inForce?.sameList && inForce.predatory) };
}

/** A file of classes leaves the predatory flag alone, and a file of predatory journals the class. */
function over(former: Ranking, said: Partial<Ranking>): Ranking {
  return {
    class: said.class ?? former.class,
    category: said.category ?? former.category,
    predatory: said.predatory ?? former.predatory,
  };
}

function issnsOf({ issn, eissn }: Pick<KnownJournal, 'issn' | 'eissn'>): string[] {
  return [issn, eissn].filter((one) => one !== null);
}
