import type { TSchema } from '@sinclair/typebox';
import type { Route, RouteCall, Static } from 'makhbar/api';

type Shared =
  | 'summary'
  | 'description'
  | 'access'
  | 'params'
  | 'query'
  | 'body'
  | 'ownValidation'
  | 'upload'
  | 'repeatable';

/** What a call does. `data` and `run` give the inside of its envelope. */
export interface Operation<
  Params extends TSchema = TSchema,
  Query extends TSchema = TSchema,
  Body extends TSchema = TSchema,
  Data extends TSchema = TSchema,
> extends Pick<Route<Params, Query, Body, Data>, Shared> {
  data: Data;
  run(
    call: RouteCall<Static<Params>, Static<Query>, Static<Body>>,
  ): Static<Data> | Promise<Static<Data>>;
}

/** Operations, by method and path. */
export type Calls = Record<`${'GET' | 'POST' | 'PUT' | 'DELETE'} /${string}`, Operation>;

export function operation<
  Params extends TSchema,
  Query extends TSchema,
  Body extends TSchema,
  Data extends TSchema,
>(definition: Operation<Params, Query, Body, Data>): Operation {
  return definition;
}
