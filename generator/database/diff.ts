import { isDeepStrictEqual } from 'node:util';
import { CHANGE_ORDER, type Change } from './changes.ts';
import type { Snapshot, Table } from './snapshot.ts';
import { type TablePlan, snapshotOf } from './tables.ts';

/** The changes that lead from the last snapshot to the planned tables. */
export function diff(before: Snapshot, plans: TablePlan[]): Change[] {
  const after = snapshotOf(plans);
  const origins = matchNames(
    before,
    plans.map(({ name, formerNames }) => [name, formerNames]),
  );
  const dropped = Object.entries(before).filter(([name]) => ![...origins.values()].includes(name));
  const changes = [
    ...dropped.flatMap(([table, old]): Change[] => [
      ...derivedOf('dropDerived', table, old),
      { kind: 'dropTable', table },
    ]),
    ...plans.flatMap((plan): Change[] => {
      const table = after[plan.name] as Table;
      const origin = origins.get(plan.name);
      const old = origin && before[origin];
      if (old) return diffTable(origin, old, { ...plan, table }, origins);
      return [
        { kind: 'createTable', table: plan.name, definition: table },
        ...derivedOf('addDerived', plan.name, table),
      ];
    }),
  ];
  return CHANGE_ORDER.flatMap((kind) => changes.filter((change) => change.kind === kind));
}

/** Pairs each new name with its old one. A rename that has been applied is ignored. */
function matchNames(
  old: object,
  wanted: [name: string, formerNames: string[]][],
): Map<string, string> {
  const origins = new Map(
    wanted.filter(([name]) => Object.hasOwn(old, name)).map(([name]) => [name, name]),
  );
  for (const [name, formerNames] of wanted.filter(([other]) => !origins.has(other))) {
    const origin = formerNames.find(
      (former) => Object.hasOwn(old, former) && ![...origins.values()].includes(former),
    );
    if (origin) origins.set(name, origin);
  }
  return origins;
}

function diffTable(
  origin: string,
  old: Table,
  plan: TablePlan,
  tables: Map<string, string>,
): Change[] {
  const { name: table, table: next } = plan;
  const origins = matchNames(
    old.columns,
    Object.entries(plan.columns).map(([name, { renamedFrom }]) => [
      name,
      renamedFrom ? [renamedFrom] : [],
    ]),
  );
  const columns = Object.entries(next.columns).flatMap(([name, column]): Change[] => {
    const { backfill, replacements = [] } = plan.columns[name] ?? {};
    const from = origins.get(name);
    const before = from && old.columns[from];
    if (!before) return [{ kind: 'addColumn', table, name, column, backfill }];
    const retargeted =
      Boolean(column.references) &&
      (!before.references || tables.get(column.references ?? '') !== before.references);
    const same =
      !retargeted &&
      isDeepStrictEqual({ ...before, references: null }, { ...column, references: null });
    return [
      ...(from === name ? [] : [{ kind: 'renameColumn', table, name, from } as const]),
      ...(same
        ? []
        : [
            {
              kind: 'alterColumn',
              table,
              name,
              before,
              column,
              backfill,
              replacements,
              retargeted,
            } as const,
          ]),
    ];
  });
  const gone = Object.keys(old.columns).filter((name) => ![...origins.values()].includes(name));
  const altered = columns.flatMap((change) =>
    change.kind === 'alterColumn' && change.before.type !== change.column.type ? change.name : [],
  );
  const kept = (name: string): boolean =>
    origin === table &&
    isDeepStrictEqual(old.derived[name], next.derived[name]) &&
    !altered.some((column) => next.derived[name]?.columns.includes(column));
  return [
    ...derivedOf('dropDerived', origin, old, kept),
    ...(origin === table ? [] : [{ kind: 'renameTable', table, from: origin } as const]),
    ...gone.map((name) => ({ kind: 'dropColumn', table, name }) as const),
    ...columns,
    ...derivedOf('addDerived', table, next, kept),
  ];
}

function derivedOf(
  kind: 'dropDerived' | 'addDerived',
  table: string,
  { derived }: Table,
  kept?: (name: string) => boolean,
): Change[] {
  return Object.entries(derived)
    .filter(([name]) => !kept?.(name))
    .map(([name, object]) => ({ kind, table, name, derived: object }));
}
