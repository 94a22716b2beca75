import {
  type Context,
  IdSchema,
  LabelSchema,
  type Static,
  Type,
  and,
  asSystem,
  component,
  findRecords,
  getRecord,
  sql,
  whereOf,
} from 'makhbar/api';
import { type Label, fill, joinLabels, pairLabel, pairValue } from 'makhbar/model';
import type { BudgetChapterRecord } from '../../../model/generated/entities/budget_chapter.ts';
import {
  budgetChapterEntity,
  budgetEntryEntity,
  contractEntity,
} from '../../generated/entities/index.ts';
import { type Balance, FiguresSchema, addUp, balancesOf } from './balances.ts';
import { texts } from './texts.ts';

export const YearSchema = Type.Integer({ minimum: 2000, maximum: 2100 });

export const StatementQuery = Type.Partial(
  Type.Object({
    contract_id: IdSchema,
    laboratory_id: IdSchema,
    project_id: IdSchema,
    mixed_team_id: IdSchema,
    manifestation_id: IdSchema,
    year: YearSchema,
  }),
);

const LineSchema = Type.Object({
  chapter_id: IdSchema,
  code: Type.String(),
  name: LabelSchema,
  depth: Type.Integer(),
  is_leaf: Type.Boolean(),
  ...FiguresSchema.properties,
});

export const StatementSchema = component(
  'BudgetStatement',
  Type.Object({
    subject: LabelSchema,
    total: FiguresSchema,
    years: Type.Array(
      Type.Object({ year: Type.Integer(), total: FiguresSchema, lines: Type.Array(LineSchema) }),
    ),
  }),
);

export type Statement = Static<typeof StatementSchema>;
type Query = Static<typeof StatementQuery>;

const byCode = new Intl.Collator('fr', { numeric: true });

/** The readable entries of a contract or a structure, by year and chapter, newest year first. */
export async function statementOf(ctx: Context, { year, ...whose }: Query): Promise<Statement> {
  const subject = await subjectOf(ctx, whose);
  const { contract_id: id, ...beneficiary } = whose;
  const contracts = sql`select t.id from contract t where ${whereOf(ctx, contractEntity, { id, ...beneficiary })}`;
  const balances = await balancesOf(
    ctx.db,
    and([whereOf(ctx, budgetEntryEntity), sql`t.contract_id in (${contracts})`]),
  );
  const chapters = await findRecords(asSystem(ctx), budgetChapterEntity, { year });
  chapters.sort((a, b) => b.year - a.year || byCode.compare(a.code, b.code));
  const years = [...new Set(chapters.map((chapter) => chapter.year))].flatMap((one) => {
    const lines = linesUnder(
      null,
      0,
      chapters.filter((chapter) => chapter.year === one),
      balances,
    );
    return lines.length > 0
      ? { year: one, lines, total: addUp(lines.filter(({ depth }) => depth === 0)) }
      : [];
  });
  return { subject, years, total: addUp(years.map(({ total }) => total)) };
}

/** Each chapter in use, followed by its sub-chapters, whose sum it shows. */
function linesUnder(
  parentId: number | null,
  depth: number,
  chapters: BudgetChapterRecord[],
  balances: Balance[],
): Static<typeof LineSchema>[] {
  return chapters
    .filter((chapter) => chapter.parent_id === parentId)
    .flatMap((chapter) => {
      const { id, code } = chapter;
      const below = linesUnder(id, depth + 1, chapters, balances);
      const parts = [
        ...balances.filter((balance) => balance.chapter_id === id),
        ...below.filter((line) => line.depth === depth + 1),
      ];
      if (parts.length === 0) return [];
      return [
        {
          chapter_id: id,
          code,
          name: pairValue(budgetChapterEntity, 'name', chapter),
          depth,
          is_leaf: below.length === 0,
          ...addUp(parts),
        },
        ...below,
      ];
    });
}

async function subjectOf(
  ctx: Context,
  { contract_id: id, ...beneficiary }: Omit<Query, 'year'>,
): Promise<Label> {
  const names: Label[] = [];
  if (id !== undefined) {
    const contract = await getRecord(ctx, contractEntity, id);
    names.push(contract.display, pairLabel(contract.beneficiary_fr, contract.beneficiary_ar));
  }
  for (const { name, reference } of contractEntity.fields) {
    const given = beneficiary[name as keyof typeof beneficiary];
    if (reference && given !== undefined)
      names.push((await getRecord(ctx, ctx.app.registry.entity(reference.entity), given)).display);
  }
  return names.length > 0 ? joinLabels(names) : fill(texts.everyContract);
}
