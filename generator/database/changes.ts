import type { Scalar } from 'makhbar/model';
import type { Column, Derived, Table } from './snapshot.ts';

interface OnColumn {
  table: string;
  name: string;
}

export type Change =
  | { kind: 'dropDerived' | 'addDerived'; table: string; name: string; derived: Derived }
  | { kind: 'dropTable'; table: string }
  | { kind: 'renameTable'; table: string; from: string }
  | { kind: 'createTable'; table: string; definition: Table }
  | ({ kind: 'dropColumn' } & OnColumn)
  | ({ kind: 'renameColumn'; from: string } & OnColumn)
  | ({ kind: 'addColumn'; column: Column; backfill?: Scalar } & OnColumn)
  | ({
      kind: 'alterColumn';
      before: Column;
      column: Column;
      backfill?: Scalar;
      replacements: [Scalar, Scalar][];
      retargeted: boolean;
    } & OnColumn);

/** The order in which changes can run, whatever depends on what. */
export const CHANGE_ORDER: Change['kind'][] = [
  'dropDerived',
  'dropTable',
  'renameTable',
  'dropColumn',
  'renameColumn',
  'createTable',
  'addColumn',
  'alterColumn',
  'addDerived',
];
