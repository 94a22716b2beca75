import type { Values } from 'makhbar/model';

export const STATEMENT_PATH = '/budget/statement';

/** The statement's page, narrowed to a `year` or a `laboratory_id`. */
export function statementPath(query: Values): string {
  return `${STATEMENT_PATH}?${queryOf(query)}`;
}

export function queryOf(values: Values): URLSearchParams {
  const given = Object.entries(values).filter(([, value]) => value != null);
  return new URLSearchParams(given.map(([name, value]) => [name, String(value)]));
}
