import { type Hooks, LIMITS, coreTexts, inScope, invalidField, sql } from 'makhbar/api';
import { MAX_INTEGER } from 'makhbar/model';
import { achievementTypesCatalogue } from '../../../model/generated/catalogues/achievement_types.ts';
import type { AchievementRecord } from '../../../model/generated/entities/achievement.ts';
import { achievementEntity } from '../../generated/entities/index.ts';
import { ARTICLE_TYPES, isArticle } from './articles.ts';
import { fieldOfWork } from './rank.ts';

export const filters: Hooks<AchievementRecord>['filters'] = {
  searcher_id: (value) =>
    sql`t.id in (select owner_id from achievement__owners where searcher_id = any(${numbers('searcher_id', value)}::integer[]))`,
  team_id: (value) => inScope(achievementEntity, 'team', numbers('team_id', value)),
  laboratory_id: (value) =>
    inScope(achievementEntity, 'laboratory', numbers('laboratory_id', value)),
  establishment_id: (value) =>
    inScope(achievementEntity, 'establishment', numbers('establishment_id', value)),

  category(value) {
    const wanted = numbers('category', value);
    const types = achievementTypesCatalogue.filter(({ category }) => wanted.includes(category));
    return sql`t.type = any(${types.map(({ code }) => code)}::integer[])`;
  },

  // Only articles can change rank, so the index on `type` finds everything else.
  ranked_type(value) {
    const wanted = numbers('ranked_type', value);
    const declared = wanted.some(isArticle) ? [...wanted, ...ARTICLE_TYPES] : wanted;
    return sql`t.type = any(${declared}::integer[]) and ${fieldOfWork('ranked_type')} = any(${wanted}::integer[])`;
  },

  // Starts from the journal's ISSNs and title, where the field's own expression would visit every article.
  journal_id(value) {
    const ids = sql`${numbers('journal_id', value)}::integer[]`;
    const issns = sql`array(select unnest(array[issn, eissn]) from journal where id = any(${ids}))`;
    const titles = sql`array(select title_key(title) collate "C" from journal where id = any(${ids}))`;
    const journal = fieldOfWork('journal_id');
    return sql`t.issn = any(${issns}) or t.eissn = any(${issns})
      or (t.issn is null and t.eissn is null and title_key(t.revue_name) collate "C" = any(${titles}) and ${journal} = any(${ids}))`;
  },
};

function numbers(name: string, value: unknown): number[] {
  const values: unknown[] = [value].flat();
  if (values.length > LIMITS.filterValues)
    throw invalidField(name, coreTexts.pastLimit, { limit: LIMITS.filterValues });
  if (values.some((one) => !/^\d+$/.test(String(one)) || Number(one) > MAX_INTEGER))
    throw invalidField(name, coreTexts.wrongType);
  return values.map(Number);
}
