import type { RowCheck } from 'makhbar/api';
import { type Scalar, quoteName, quoteValue } from 'makhbar/model';
import { type AlterColumn, subjectOf } from './changes.ts';
import { reshaped } from './contents.ts';
import { type Rows, type Step, checkOf, makeRequired } from './rowSteps.ts';
import { addColumn, typeOf } from './statements.ts';

const CONVERTED = ':converted';
const DATES = ['date', 'timestamptz'];
/** Types that compare with each other, so that a value which the cast would round can be told. */
const FAMILIES = [['integer', 'double precision', 'numeric(17, 2)'], DATES];

/** Counts the values that each step would lose. The migration stops there, unless that is `accepted`. */
export function alterColumn(change: AlterColumn, rows: Rows, accepted: boolean): Step[] {
  const { before, column, backfill, convert } = change;
  const [table, name] = [quoteName(change.table), quoteName(change.name)];
  const alter = `alter table ${table} alter column ${name}`;
  const set = (value: string, where: string): string =>
    `update ${table} set ${name} = ${value} where ${where}`;
  const lose = (what: string, where: string): RowCheck => ({
    ...checkOf(rows, `${subjectOf(change)} ${what}`, `${table} where ${where}`, [change.name]),
    loss: accepted ? 'accepted' : 'refused',
  });
  const replace = (what: string, where: string, value = 'null'): Step[] => [
    lose(what, where),
    set(value, where),
  ];

  function retype(): Step[] {
    const cast = (value: string): string => castOrNull(value, column.type);
    const lost = (value: string): string => `${name} is not null and ${value} is null`;
    const invalid = `loses what is not a valid ${column.type}`;
    const sampled = (value: string): RowCheck['conversion'] => ({
      column: subjectOf(change),
      values: `select ${name}, ${value} from ${table}`,
    });
    if (convert) {
      // Through a column of its own, since `using` allows no subquery.
      const converted = quoteName(CONVERTED);
      const unlisted = column.values ? ` or ${converted} not in ${listOf(column.values)}` : '';
      return [
        addColumn(change.table, CONVERTED, { type: column.type }),
        conversionOf(change.table, change.name, column.type, convert),
        {
          ...lose('loses what its x-convert cannot convert', lost(converted) + unlisted),
          conversion: sampled(converted),
        },
        `${alter} type ${typeOf(column)} using ${converted}`,
        `alter table ${table} drop column ${converted}`,
      ];
    }
    if (before.type === column.type) return [];
    const compares = FAMILIES.some((one) => one.includes(before.type) && one.includes(column.type));
    const exact = `${cast(name)}::${column.type}`;
    const check = lose(invalid, compares ? `${exact} is distinct from ${name}` : lost(exact));
    return [
      // A text can be misread without being lost, so a dry run shows what it becomes.
      before.type === 'text' ? { ...check, conversion: sampled(exact) } : check,
      `${alter} type ${typeOf(column)} using ${cast(name)}`,
    ];
  }

  function narrowValues(): Step[] {
    const { values } = column;
    if (!values) return [];
    const outside = `${name} not in ${listOf(values)}`;
    if (convert) return [set('null', outside)];
    if (!before.values) return replace('loses what is outside its enumeration', outside);
    // Named one by one, since a later layer may have added values of its own.
    const removed = before.values.filter((value) => !values.includes(value));
    const replacements = change.replacements.filter(([old]) => removed.includes(old));
    const lost = removed.filter((value) => !replacements.some(([old]) => old === value));
    return [
      ...replacements.map(([old, value]) =>
        set(quoteValue(value), `${name}::text = ${quoteValue(String(old))}`),
      ),
      ...(lost.length > 0
        ? replace('loses its removed values', `${name}::text in ${listOf(lost.map(String))}`)
        : []),
    ];
  }

  function refit(): Step[] {
    const { holds } = column;
    if (!holds || holds === 'true' || holds === before.holds) return [];
    const misfit = `${name} is not null and (${holds.replaceAll('{value}', name)}) is not true`;
    return [
      set(...reshaped(name, column.default === '[]')),
      ...replace('loses what does not fit its new shape', misfit),
    ];
  }

  function retarget(): Step[] {
    const filled = `${name} is not null`;
    return [
      lose(`loses what does not point at ${column.references}`, filled),
      change.name === 'target_id' ? `delete from ${table}` : set('null', filled),
    ];
  }

  const { maxLength = Infinity } = column;
  const readsDates = before.type === 'text' && DATES.includes(column.type);
  return [
    `${alter} drop default, alter column ${name} drop not null`,
    ...(readsDates ? dayFirst(retype()) : retype()),
    ...narrowValues(),
    ...refit(),
    ...(change.retargeted && !convert ? retarget() : []),
    ...(maxLength < (before.maxLength ?? Infinity)
      ? replace(
          `loses the text past ${maxLength} characters`,
          `char_length(${name}) > ${maxLength}`,
          `left(${name}, ${maxLength})`,
        )
      : []),
    ...(column.default === undefined ? [] : [`${alter} set default ${quoteValue(column.default)}`]),
    ...(column.notNull ? makeRequired(rows, change.name, backfill ?? column.default) : []),
  ];
}

/** The statement that applies a column's `x-convert`. */
export function conversionOf(table: string, name: string, type: string, convert: string): string {
  const value = convert.replaceAll('{value}', `t.${quoteName(name)}`).replaceAll('{row}', 't');
  const converted = castOrNull(`(${value})`, type);
  return `update ${quoteName(table)} t set ${quoteName(CONVERTED)} = ${converted}`;
}

function castOrNull(value: string, type: string): string {
  return `cast_or_null(${value}::text, null::${type})`;
}

/** Forms and imports read 03/04 as 3 April, where PostgreSQL would take it for 4 March. */
function dayFirst(steps: Step[]): Step[] {
  return [`set local datestyle = 'iso, dmy'`, ...steps, 'set local datestyle to default'];
}

function listOf(values: Scalar[]): string {
  return `(${values.map(quoteValue).join(', ')})`;
}
