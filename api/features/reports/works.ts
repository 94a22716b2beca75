import {
  type Context,
  type ListQuery,
  Names,
  type PdfBlock,
  countRecords,
  holds,
} from 'makhbar/api';
import { translate } from 'makhbar/model';
import { achievementTypesCatalogue } from '../../../model/generated/catalogues/achievement_types.ts';
import type { AchievementRecord } from '../../../model/generated/entities/achievement.ts';
import { achievementCategoryEnum } from '../../../model/generated/enums/achievement_category.ts';
import { achievementEntity } from '../../generated/entities/index.ts';
import { STATUS } from '../achievements/public.ts';
import { section, table } from './blocks.ts';
import { labelOf, readable, say } from './reading.ts';
import { texts } from './texts.ts';

/** Typesetting holds up the process, so a document lists this many of the latest. */
const LISTED_WORKS = 1000;
const AUTHORS_LENGTH = 240;

/** What a title alone does not say: who was supervised, under which number, with whom. */
const DETAILS = [
  'candidat',
  'students_names',
  'participant_name',
  'title_course',
  'thematic_school',
  'registration_num',
  'depot_registre',
  'registration_institut',
  'partner_identify',
  'establishment',
] as const;

export interface Works {
  listed: AchievementRecord[];
  total: number;
  /** The researchers of the works that have no byline. */
  names: Names;
}

export async function validatedWorks(ctx: Context, { filter, where }: ListQuery): Promise<Works> {
  const query = { filter: { ...filter, status: STATUS.validated }, where };
  const listed = await readable(ctx, achievementEntity, {
    ...query,
    sort: ['year', 'DESC'],
    limit: LISTED_WORKS,
  });
  const names = new Names();
  await names.learn(
    ctx,
    achievementEntity.fields.filter(({ name }) => name === 'owners'),
    listed.filter(({ authors }) => !authors),
  );
  return {
    listed,
    names,
    total: holds(ctx, 'achievements.read') ? await countRecords(ctx, achievementEntity, query) : 0,
  };
}

/** A section for each category, the latest first. */
export function workSections(ctx: Context, { listed, total, names }: Works): PdfBlock[] {
  const columns = [
    { title: labelOf(ctx, achievementEntity, 'year') },
    { title: labelOf(ctx, achievementEntity, 'title'), width: 3 },
    { title: labelOf(ctx, achievementEntity, 'type'), width: 1 },
  ];
  const sections = achievementCategoryEnum.values.flatMap(({ value, label }) => {
    const rows = listed.flatMap((work) => {
      const type = achievementTypesCatalogue.find(({ code }) => code === work.ranked_type);
      return type?.category === value
        ? [[String(work.year), citationOf(ctx, work, names), say(ctx, type.label)]]
        : [];
    });
    return section(`${say(ctx, label)} (${rows.length})`, table(columns, rows));
  });
  const note = translate(texts.latestOnly, ctx.language, { listed: listed.length, total });
  return total > listed.length
    ? [{ kind: 'paragraph', text: note, strong: true }, ...sections]
    : sections;
}

/** Each part has a line of its own, and so its own direction. */
function citationOf(ctx: Context, work: AchievementRecord, names: Names): string {
  const { title, owners, revue_name, conference_name, book_title, editor_com, doi } = work;
  const authors =
    work.authors ||
    owners
      .flatMap(({ searcher_id }) => names.of('searcher', searcher_id) ?? [])
      .map((name) => say(ctx, name))
      .join('; ');
  const byline = authors.length > AUTHORS_LENGTH ? `${authors.slice(0, AUTHORS_LENGTH)}…` : authors;
  const venue = revue_name ?? conference_name ?? book_title ?? editor_com;
  const source = [venue, ...placeIn(ctx, venue, work), doi && `doi:${doi}`]
    .filter(Boolean)
    .join(', ');
  const details = DETAILS.map((name) => {
    const [label, value] = [labelOf(ctx, achievementEntity, name), work[name]];
    return value && translate(texts.detail, ctx.language, { label, value });
  });
  return [title, byline, source, ...details].filter(Boolean).join('\n');
}

/** Where the work stands in its venue. The words are in the venue's script, to keep one direction. */
function placeIn(ctx: Context, venue: string | null, work: AchievementRecord): string[] {
  const latin = ctx.language === 'en' ? 'en' : 'fr';
  const language = /\p{Script=Arabic}/u.test(venue ?? '') ? 'ar' : latin;
  return (['volume', 'issue', 'pages'] as const).flatMap((name) =>
    work[name] ? translate(texts[name], language, { value: work[name] }) : [],
  );
}
