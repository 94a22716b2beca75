// Released names that have been replaced. Workspaces written against them keep compiling.
import type { Values } from 'makhbar/model';
import { requirePrivilege } from './access/rights.ts';
import { parseObject } from './http/listQuery.ts';
import type { AccountAccess } from './types.ts';

/** @deprecated Use `requirePrivilege`. */
export const demand = requirePrivilege;

/** @deprecated Use `parseObject`. */
export function parseValues(text?: string): Values {
  return parseObject('values', text) ?? {};
}

/** @deprecated Use `AccountAccess`. */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type
export interface Standing extends AccountAccess {}
