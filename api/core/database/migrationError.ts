import { SetupError } from '../settings.ts';
import type { Migration } from './migrationList.ts';
import { type Finding, describeFinding } from './rowChecks.ts';

/** A migration was stopped by rows that break its rules, or by an error. */
export class MigrationError extends SetupError {
  readonly migration: string;
  readonly reason: string;
  /** The statements among which one failed, with the database's words after them. */
  readonly script: string;

  constructor({ name: migration, file }: Migration, fault: Finding[] | Error) {
    const reason = Array.isArray(fault) ? fault.map(describeFinding).join('\n  ') : reasonOf(fault);
    const remedies = Array.isArray(fault) ? remediesFor({ name: migration, file }, fault) : [];
    const heading = isDraft(file)
      ? 'The migration that `generate` would write fails'
      : `The migration ${migration} failed`;
    super([`${heading}, and the database is unchanged:\n  ${reason}`, ...remedies].join('\n'));
    this.script = Array.isArray(fault) ? '' : fault.message;
    this.migration = migration;
    this.reason = reason;
  }
}

export function explainUnknown(names: string[]): string {
  const [first, ...others] = names;
  const also = others.length > 0 ? ` It also has ${others.join(', ')}.` : '';
  const ways = names.some((name) => name.includes('/'))
    ? [
        'It has been opened by a later package, with another module, or from another branch.',
        'Open it with the package, modules and migrations that made it, or with later ones.',
      ]
    : [
        'It has been opened from another branch or a later commit, or a migration was deleted or made again after it had run.',
        `Go back to the branch that has it, or merge that branch: \`git log --all -- migrations/${first}.ts\` finds it.`,
      ];
  return [
    `This database has the migration ${first}, which this workspace lacks.${also}`,
    ...ways,
    'To stay here, give this branch a DATA_DIR or a DATABASE_URL of its own, empty or restored from an earlier backup. Nothing was changed.',
  ].join('\n');
}

/** knex puts the whole script before the database's own words. */
export function reasonOf(error: Error & { severity?: string; detail?: string }): string {
  if (!error.severity) return error.message;
  return [error.message.split(' - ').at(-1), error.detail].filter(Boolean).join('. ');
}

/** Only a dry run tries a migration that `generate` has not written. */
function isDraft(file: string): boolean {
  return file.startsWith('data:');
}

function remediesFor({ name, file }: Migration, findings: Finding[]): string[] {
  if (name.includes('/') && file.includes('node_modules'))
    return ['Correct these rows, with the former package or in SQL, and try again.'];
  const needs = {
    backfill: findings.some(({ statement }) => statement?.endsWith('set not null')),
    conversion: findings.some(({ loss }) => loss),
  };
  return isDraft(file) ? beforeGenerating(needs) : afterGenerating(name, needs);
}

type Needs = Record<'backfill' | 'conversion', boolean>;

function beforeGenerating({ backfill, conversion }: Needs): string[] {
  return [
    'Before you generate, do one of these, then repeat the dry run:',
    ...(backfill ? ['  - give a required field an "x-backfill";'] : []),
    ...(conversion
      ? ['  - mend the "x-convert" (or generate with --allow-loss, and lose these values);']
      : []),
    '  - correct the rows on screen: `npx makhbar start` still runs the code that was last generated;',
    '  - add a data migration that corrects the rows.',
  ];
}

function afterGenerating(name: string, { backfill, conversion }: Needs): string[] {
  const redo = `\`npx makhbar generate --redo ${name}\``;
  return [
    'The application cannot start until it passes. Do one of these:',
    ...(backfill
      ? ['  - give a required field an "x-backfill", and run `npx makhbar generate`;']
      : []),
    ...(conversion
      ? [`  - mend the "x-convert" and run ${redo}, with --allow-loss to accept a loss;`]
      : []),
    `  - add a data migration that corrects the rows, and run ${redo};`,
    `  - take the change out of the schema, run ${redo}, start, correct the rows on screen, then put the change back and generate;`,
    '  - correct the rows in SQL, and try again.',
  ];
}
