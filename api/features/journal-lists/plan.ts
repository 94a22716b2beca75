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
}

export interface Plan {
  /** Journals that the registry lacks. */
  fresh: ListedJournal[];
  /** Known journals whose ranking in this edition is new or different. */
  ranked: { journal: KnownJournal; ranking: Ranking }[];
  /** Known journals to which the list gives their second ISSN. */
  completed: Pick<KnownJournal, 'id' | 'issn' | 'eissn'>[];
  unchanged: number;
  errors: RowError[];
}

/** What a list would change. A journal is known by either of its ISSNs, never by its title. */
export function planImport(listed: ListedJournal[], known: KnownJournal[]): Plan {
  const plan: Plan = { fresh: [], ranked: [], completed: [], unchanged: 0, errors: [] };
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
    const changing = matches.filter((journal) => !isDeepStrictEqual(journal.ranking, ranking));
    plan.ranked.push(...changing.map((journal) => ({ journal, ranking })));

    const [journal] = matches;
    const missing = issnsOf(entry).find((issn) => !byIssn.has(issn));
    if (!journal) plan.fresh.push(entry);
    else if (changing.length === 0) plan.unchanged += 1;
    if (journal && missing && issnsOf(journal).length === 1)
      plan.completed.push({
        id: journal.id,
        issn: journal.issn ?? missing,
        eissn: journal.eissn ?? missing,
      });
  }
  return plan;
}

function issnsOf({ issn, eissn }: Pick<KnownJournal, 'issn' | 'eissn'>): string[] {
  return [issn, eissn].filter((one) => one !== null);
}
