import {
  type Context,
  asSystem,
  createRecord,
  defineHooks,
  findRecords,
  inTransaction,
  invalidField,
  refused,
  sql,
} from 'makhbar/api';
import { inSiteLanguage } from 'makhbar/model';
import { budgetChaptersCatalogue } from '../../../model/generated/catalogues/budget_chapters.ts';
import type { BudgetChapterRecord } from '../../../model/generated/entities/budget_chapter.ts';
import { budgetChapterEntity } from '../../generated/entities/index.ts';
import { texts } from './texts.ts';

type Pattern = Pick<BudgetChapterRecord, 'code' | 'name_fr' | 'name_ar' | 'designation'> & {
  parent?: string;
};

export const chapterHooks = defineHooks(budgetChapterEntity, {
  async afterWrite({ ctx: { db }, record: { parent_id: parentId, year }, changed }) {
    if (parentId === null || !changed.includes('parent_id')) return;
    const parent = await db.row<{ year: number }>(
      sql`select year from budget_chapter where id = ${parentId} for no key update`,
    );
    if (parent?.year !== year) throw invalidField('parent_id', texts.parentYear);
    const entry = await db.row(
      sql`select from budget_entry where chapter_id = ${parentId} or target_chapter_id = ${parentId} limit 1`,
    );
    if (entry) throw invalidField('parent_id', texts.parentInUse);
  },
});

export function openYear(outer: Context, year: number): Promise<BudgetChapterRecord[]> {
  return inTransaction(asSystem(outer), async (ctx) => {
    if (!(await ensureYear(ctx, year))) throw refused('year_open', texts.yearOpen, { year });
    return findRecords(ctx, budgetChapterEntity, { year });
  });
}

/** Gives a year without chapters those of the nearest year, or the defaults. Says whether it did. */
export async function ensureYear(ctx: Context, year: number): Promise<boolean> {
  if (await ctx.db.row(sql`select from budget_chapter where year = ${year} limit 1`)) return false;
  await ctx.db.rows(sql`select pg_advisory_xact_lock(hashtext('budget year'), ${year})`);
  const nearest = await ctx.db.row<{ year: number }>(
    sql`select year from budget_chapter order by abs(year - ${year}), year limit 1`,
  );
  if (nearest?.year === year) return false;
  const patterns = nearest
    ? await patternsOf(ctx, nearest.year)
    : (budgetChaptersCatalogue.map((row) => inSiteLanguage(budgetChapterEntity, row)) as Pattern[]);
  const plant = async (under?: BudgetChapterRecord): Promise<void> => {
    for (const { code, name_fr, name_ar, designation } of patterns.filter(
      ({ parent }) => parent === under?.code,
    )) {
      await plant(
        await createRecord(ctx, budgetChapterEntity, {
          year,
          code,
          name_fr,
          name_ar,
          designation,
          parent_id: under?.id,
        }),
      );
    }
  };
  await plant();
  return true;
}

async function patternsOf(ctx: Context, year: number): Promise<Pattern[]> {
  const chapters = await findRecords(ctx, budgetChapterEntity, { year });
  return chapters.map((chapter) => ({
    ...chapter,
    parent: chapters.find(({ id }) => id === chapter.parent_id)?.code,
  }));
}
