import { type Context, type ListQuery, type PdfBlock, countRecords, holds } from 'makhbar/api';
import { translate } from 'makhbar/model';
import { achievementTypesCatalogue } from '../../../model/generated/catalogues/achievement_types.ts';
import type { AchievementRecord } from '../../../model/generated/entities/achievement.ts';
import { achievementCategoryEnum } from '../../../model/generated/enums/achievement_category.ts';
import { achievementEntity } from '../../generated/entities/index.ts';
import { STATUS } from '../achievements/status.ts';
import { section, table } from './blocks.ts';
import { labelOf, readable, say } from './reading.ts';
import { texts } from './texts.ts';

/** Typesetting holds up the process, so a document lists this many of the latest. */
const LISTED_WORKS = 1000;
const AUTHORS_LENGTH = 240;

export interface Works {
  listed: AchievementRecord[];
  total: number;
}

export async function validatedWorks(ctx: Context, { filter, where }: ListQuery): Promise<Works> {
  const query = { filter: { ...filter, status: STATUS.validated }, where };
  const listed = await readable(ctx, achievementEntity, {
    ...query,
    sort: ['year', 'DESC'],
    limit: LISTED_WORKS,
  });
  return {
    listed,
    total: holds(ctx, 'achievements.read') ? await countRecords(ctx, achievementEntity, query) : 0,
  };
}

/** A section for each category, the latest first. */
export function workSections(ctx: Context, { listed, total }: Works): PdfBlock[] {
  const columns = [
    { title: labelOf(ctx, achievementEntity, 'year') },
    { title: labelOf(ctx, achievementEntity, 'title'), width: 3 },
    { title: labelOf(ctx, achievementEntity, 'type'), width: 1 },
  ];
  const sections = achievementCategoryEnum.values.flatMap(({ value, label }) => {
    const rows = listed.flatMap((work) => {
      const type = achievementTypesCatalogue.find(({ code }) => code === work.type);
      return type?.category === value
        ? [[String(work.year), citationOf(work), say(ctx, type.label)]]
        : [];
    });
    return section(`${say(ctx, label)} (${rows.length})`, table(columns, rows));
  });
  const note = translate(texts.latestOnly, ctx.language, { listed: listed.length, total });
  return total > listed.length
    ? [{ kind: 'paragraph', text: note, strong: true }, ...sections]
    : sections;
}

function citationOf({
  title,
  authors,
  revue_name,
  conference_name,
  book_title,
  editor_com,
  doi,
}: AchievementRecord): string {
  const byline =
    authors && authors.length > AUTHORS_LENGTH ? `${authors.slice(0, AUTHORS_LENGTH)}…` : authors;
  const source = [revue_name ?? conference_name ?? book_title ?? editor_com, doi && `doi:${doi}`]
    .filter(Boolean)
    .join(', ');
  return [title, byline, source].filter(Boolean).join('\n');
}
