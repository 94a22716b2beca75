import { type Field, MAX_INTEGER, isText, latinDigits } from 'makhbar/model';
import { permits, permitsField } from '../access/rights.ts';
import { type Sql, identifier, joinSql, raw, sql } from '../database/sql.ts';
import type { Entity } from '../entity.ts';
import { displaysOf, valueOf } from '../records/expressions.ts';
import type { Context } from '../types.ts';
import { CellProblem } from './cellProblem.ts';
import { createKeyTable, looseKey } from './keyTable.ts';
import { texts } from './texts.ts';

const LISTED_NAMESAKES = 5;

/** Finds the readable record that a cell names: by its name, a code, or `#` and its number. */
export class Finder {
  private table?: Sql;
  private readonly found = new Map<string, number | CellProblem>();

  constructor(
    private readonly ctx: Context,
    private readonly entity: Entity,
  ) {}

  /** With `acceptsId`, a bare number that is nobody's code is taken for a record's number. */
  async find(name: string, acceptsId: boolean): Promise<number | CellProblem> {
    const question = `${acceptsId} ${name}`;
    const answer = this.found.get(question) ?? (await this.search(name, acceptsId));
    this.found.set(question, answer);
    return answer;
  }

  private async search(name: string, acceptsId: boolean): Promise<number | CellProblem> {
    const [, hash, digits] = /^(#?)(\d+)$/.exec(latinDigits(name)) ?? [];
    const named = hash ? [] : await this.byName(name);
    const ids =
      named.length === 0 && digits && (hash || acceptsId) ? await this.byId(Number(digits)) : named;
    const [id] = ids;
    if (id === undefined)
      return new CellProblem(texts.noSuchRecord, { value: name, list: this.entity.plural });
    return ids.length === 1
      ? id
      : new CellProblem(texts.namesakes, { value: name, numbers: listNumbers(ids) });
  }

  private async byName(name: string): Promise<number[]> {
    this.table ??= await createKeyTable(this.ctx.db, keysOf(this.ctx, this.entity));
    const best = await this.ctx.db.row<{ ids: number[] }>(
      sql`select array_agg(distinct id) as ids from ${this.table}
        where key = ${looseKey(sql`${name.replaceAll('\0', '')}`)} group by rank order by rank limit 1`,
      { planEachTime: true },
    );
    return best?.ids ?? [];
  }

  private async byId(id: number): Promise<number[]> {
    const { ctx, entity } = this;
    const found =
      id <= MAX_INTEGER &&
      (await ctx.db.row(
        sql`select from ${identifier(entity.name)} t where t.id = ${id} and ${permits(ctx, entity, 'read')}`,
      ));
    return found ? [id] : [];
  }
}

export function listNumbers(ids: number[]): string {
  return ids
    .slice(0, LISTED_NAMESAKES)
    .map((id) => `#${id}`)
    .join(', ');
}

/** Names and unique codes come first; then a name in reverse order, an acronym or the like. */
function keysOf(ctx: Context, entity: Entity): Sql {
  const names = (named: Entity): Sql[] =>
    displaysOf(ctx.app.registry, named).map(([, name]) => raw(name));
  const isUnique = ({ name }: Field): boolean =>
    entity.constraints.some(({ kind, fields }) => kind === 'unique' && fields.join() === name);
  const visible = (field: Field): Sql =>
    sql`case when ${permitsField(ctx, entity, field)} then ${raw(valueOf(entity, field))} end`;
  const others = entity.fields.filter(
    (field) =>
      isText(field) && !field.computed && !entity.display.includes(field.pair ?? field.name),
  );
  const ranks = [
    [...names(entity), ...others.filter(isUnique).map(visible)],
    [
      ...(entity.display.length === 2
        ? names({ ...entity, display: entity.display.toReversed() })
        : []),
      ...others
        .filter((field) => field.kind === 'text' && field.search && !isUnique(field))
        .map(visible),
    ],
  ];
  const spellings = ranks.flatMap((keys, rank) =>
    keys.map((key) => sql`(${raw(String(rank))}, (${key})::text collate "default")`),
  );
  return sql`
    select t.id, spelling.rank, ${looseKey(raw('spelling.text'))} collate "default" as key
    from ${identifier(entity.name)} t, lateral (values ${joinSql(spellings)}) spelling(rank, text)
    where spelling.text is not null and ${permits(ctx, entity, 'read')}`;
}
