import { listTable } from 'makhbar/model';
import type { Place } from '../faults.ts';
import { type Change, subjectOf } from './changes.ts';
import type { TablePlan } from './tables.ts';

const WIDER: Record<string, string[]> = {
  integer: ['double precision', 'numeric(17, 2)'],
  date: ['timestamptz'],
};

const CONVERT = 'Say how to convert each {value} in "x-convert"';
const FILL = 'Give it a "default" or an "x-backfill"';
const PREVIEW = '`npx makhbar migrate --dry-run` counts and names the rows at risk.';

/** Refuses each change that could lose data, unless its table or `table.column` is allowed. */
export function reportLosses(
  changes: Change[],
  plans: TablePlan[],
  allowed: string[],
  snapshot: Place,
): void {
  for (const change of changes) {
    const plan = plans.find(({ name }) => name === change.table);
    const column = 'name' in change ? change.name : undefined;
    const subject = subjectOf(change);
    const place =
      plan?.columns[column ?? '']?.place ??
      plan?.place.at('properties') ??
      snapshot.at(change.table);
    const loss = lossOf(change);
    if (loss && change.kind === 'dropColumn')
      loss[1] = misspeltRename(change.name, changes, plan) ?? loss[1];
    if (loss && !allowed.includes(subject)) {
      place.reportLoss(
        { subject, remedy: loss[1] },
        `${subject}: ${loss[0]}`,
        `${loss[1]}, or accept the loss with --allow-loss ${subject}. ${PREVIEW}`,
      );
    }
    if (lacksValue(change) && !allowed.includes(subject)) {
      place.reportLoss(
        { subject, remedy: FILL },
        `${subject} is required, and existing rows may have no value for it.`,
        `${FILL}; if no row lacks one, pass --allow-loss ${subject}. ${PREVIEW}`,
      );
    }
  }
}

/** A field that is new although it says that it was renamed has its former name wrong. */
function misspeltRename(dropped: string, changes: Change[], plan?: TablePlan): string | undefined {
  for (const change of changes) {
    if (change.kind !== 'addColumn' || change.table !== plan?.name) continue;
    const former = plan.columns[change.name]?.renamedFrom;
    if (former)
      return `"${change.name}" is renamed from "${former}", which never existed. If you meant "${dropped}", correct its "x-renamed-from"`;
  }
  return undefined;
}

export function lossOf(change: Change): [what: string, remedy: string] | undefined {
  if (change.kind === 'dropTable' && change.definition.owner) {
    const { owner } = change.definition;
    const list = change.table.slice(listTable(owner, '').length);
    return [
      'removing it deletes its data.',
      `If it has a new name, declare "x-renamed-from"; if it is now an entity, give that "x-renamed-from": "${owner}.${list}"`,
    ];
  }
  if (change.kind === 'dropColumn' && change.into)
    return ['a row that fills both halves would lose this one.', 'Keep the field bilingual'];
  if (change.kind === 'dropTable' || change.kind === 'dropColumn') {
    return ['removing it deletes its data.', 'If it has a new name, declare "x-renamed-from"'];
  }
  // The migration itself refuses what a conversion would lose.
  if (change.kind !== 'alterColumn' || change.convert) return undefined;
  const { before, column, replacements } = change;
  if (change.retargeted) return ['its values do not point at this entity.', CONVERT];
  const staysText =
    column.type === 'text' && before.type !== 'jsonb' && (column.maxLength ?? 0) >= 40;
  if (before.type !== column.type && !staysText && !WIDER[before.type]?.includes(column.type)) {
    return [`not every ${before.type} is a valid ${column.type}.`, CONVERT];
  }
  if ((column.maxLength ?? Infinity) < (before.maxLength ?? 0)) {
    return [`text past ${column.maxLength} characters would be cut.`, 'Keep the length'];
  }
  if (!column.values) return undefined;
  if (!before.values) return ['values outside the enumeration would be emptied.', CONVERT];
  const kept = [...column.values, ...replacements.map(([old]) => old)];
  const removed = before.values.filter((value) => !kept.includes(value));
  if (removed.length === 0) return undefined;
  return [
    `rows may hold the removed value ${removed.join(', ')}.`,
    'List it in "x-replaces" of the value that they should take',
  ];
}

function lacksValue(change: Change): boolean {
  if (change.kind !== 'addColumn' && change.kind !== 'alterColumn') return false;
  const wasFilled = change.kind === 'alterColumn' && change.before.notNull;
  return (
    Boolean(change.column.notNull) &&
    !wasFilled &&
    (change.backfill ?? change.column.default) === undefined
  );
}
