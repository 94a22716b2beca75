import { quoteName } from 'makhbar/model';

/** A piece of SQL whose values travel apart from its text. */
export class Sql {
  constructor(
    readonly parts: readonly string[],
    readonly values: readonly unknown[],
  ) {}

  compile(values: unknown[] = []): { text: string; values: unknown[] } {
    let text = this.parts[0] ?? '';
    this.values.forEach((value, index) => {
      text += value instanceof Sql ? value.compile(values).text : `$${values.push(value)}`;
      text += this.parts[index + 1];
    });
    return { text, values };
  }
}

/** Interpolated values become parameters; interpolated `Sql` is spliced in. */
export function sql(parts: TemplateStringsArray, ...values: unknown[]): Sql {
  return new Sql(parts, values);
}

/** SQL from code or from a schema. Never from a request. */
export function raw(text: string): Sql {
  return new Sql([text], []);
}

export function identifier(name: string): Sql {
  return raw(quoteName(name));
}

export function joinSql(pieces: readonly Sql[], separator = ', '): Sql {
  return new Sql([...pieces.map((_, index) => (index === 0 ? '' : separator)), ''], pieces);
}

export const TRUE = raw('true');
export const FALSE = raw('false');

export function and(conditions: readonly (Sql | undefined)[]): Sql {
  const kept = conditions.filter(
    (condition): condition is Sql => condition !== undefined && condition !== TRUE,
  );
  if (kept.includes(FALSE)) return FALSE;
  return kept.length === 0 ? TRUE : sql`((${joinSql(kept, ') and (')}))`;
}

export function or(conditions: readonly Sql[]): Sql {
  const kept = conditions.filter((condition) => condition !== FALSE);
  if (kept.includes(TRUE)) return TRUE;
  return kept.length === 0 ? FALSE : sql`(${joinSql(kept, ' or ')})`;
}
