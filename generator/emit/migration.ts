import type { Change } from '../database/changes.ts';
import { statementsOf } from '../database/statements.ts';
import type { Files } from '../files.ts';
import { HEADER } from './source.ts';

/** The next migration, named after its number and the first table that it changes. */
export function emitMigration(changes: Change[], existing: string[]): Files {
  if (changes.length === 0) return {};
  const numbers = existing.map((path) => Number(/\/(\d+)_/.exec(path)?.[1] ?? 0));
  const tables = new Set(changes.map((change) => change.table));
  const subject = tables.size === 1 ? [...tables].join() : `${tables.size}_tables`;
  const number = Math.max(0, ...numbers) + 1;
  const name = `${String(number).padStart(4, '0')}_${number === 1 ? 'initial' : subject}`;
  const script = changes
    .flatMap(statementsOf)
    .map((statement) => `${statement};`)
    .join('\n');
  // knex reads a bare question mark as a placeholder.
  const escaped = script.replaceAll('?', '\\?').replace(/[\\`]|\$\{/g, '\\$&');
  return {
    [`migrations/${name}.ts`]: `${HEADER}
import type { Knex } from 'knex';

export async function up(knex: Knex): Promise<void> {
  await knex.raw(\`
${escaped}
  \`);
}
`,
  };
}
