import { type Sql, Type, defineRoute, nullable, raw, sql, valueOf } from 'makhbar/api';
import { type Field, normaliseValue, findField, today } from 'makhbar/model';
import { achievementEntity } from '../../generated/entities/index.ts';
import { typeOfClass } from './articles.ts';
import { yearOf } from './rules.ts';

const text = Type.Optional(Type.String({ maxLength: 500 }));

/** A field of achievement `t`, stored or computed. */
export function fieldOfWork(name: string): Sql {
  return raw(valueOf(achievementEntity, findField(achievementEntity, name) as Field));
}

export const rankRoute = defineRoute({
  method: 'GET',
  url: '/achievements/rank',
  operationId: 'rankAchievement',
  summary: 'Give the rank that a work takes from its journal on its date',
  tag: 'achievements',
  access: { privilege: 'achievements.read' },
  query: Type.Object({
    type: Type.Integer({ minimum: 0, maximum: 9999 }),
    issn: text,
    eissn: text,
    revue_name: text,
    year: Type.Optional(
      Type.Integer({ minimum: 1900, maximum: 2100, description: 'This year by default.' }),
    ),
    activity_date: Type.Optional(Type.String({ format: 'date' })),
  }),
  response: Type.Object({
    type: Type.Integer(),
    journal_class: nullable(Type.Integer()),
    predatory: Type.Boolean(),
  }),
  async handler({ ctx, query }) {
    const draft = Object.entries({ year: yearOf(today()), ...query }).map(([name, value]) => {
      const field = findField(achievementEntity, name);
      return [name, field && normaliseValue(field, value)];
    });
    const listed = await ctx.db.row<{
      journal_class: number | null;
      predatory: boolean | null;
    }>(sql`
      select ${fieldOfWork('journal_class')} as journal_class, ${fieldOfWork('predatory')} as predatory
      from json_populate_record(null::achievement, ${JSON.stringify(Object.fromEntries(draft))}) t`);
    const journal_class = listed?.journal_class ?? null;
    return {
      type: typeOfClass(query.type, journal_class),
      journal_class,
      predatory: listed?.predatory ?? false,
    };
  },
});
