// The contracts between the core and the features. They refer to one another, so they share a file.
import type { FastifyInstance } from 'fastify';
import type {
  AnyRecord,
  BaseRecord,
  FieldName,
  Grants,
  Input,
  Label,
  Language,
  MenuEntry,
  Problems,
  Scope,
  Site,
  Values,
} from 'makhbar/model';
import type { Logger } from 'pino';
import type { Db } from './database/db.ts';
import type { Shares } from './database/shares.ts';
import type { Sql } from './database/sql.ts';
import type { Entity } from './entity.ts';
import type { FileStore } from './files/store.ts';
import type { Settings } from './settings.ts';

type Awaitable<Value> = Value | Promise<Value>;

/** What the generator hands to the core. */
export interface Blueprint {
  site?: Site;
  entities: Entity[];
  features: Feature[];
  menu: MenuEntry[];
}

export interface App {
  /** The workspace: the folder that holds the schemas and migrations. */
  root: string;
  settings: Settings;
  registry: Registry;
  engine: 'embedded' | 'server';
  /** The share of jobs and commands. A request uses its context's `db`. */
  db: Db;
  shares: Shares;
  jobs: JobQueue;
  files: FileStore;
  log: Logger;
  close(): Promise<void>;
}

export interface Registry extends Blueprint {
  entity(name: string): Entity;
  hooks(entity: Entity): Hooks<AnyRecord>[];
  privileges: Privilege[];
}

/** Who is acting, and in which transaction. Inside one, always use its context's `db`. */
export interface Context {
  app: App;
  db: Db;
  user: Principal;
  language: Language;
  /** The server's own rules are acting: no right is checked, and the log still names `user`. */
  system?: boolean;
  ip?: string;
}

/** For each scope, the ids that it covers. One whose paths end on the user needs none. */
export type Reach = Partial<Record<Scope, number[]>>;

export interface Principal {
  /** Null for a visitor, and for the server's own work. */
  id: number | null;
  name: string;
  superAdmin: boolean;
  roles: string[];
  /** The records that are this person, by entity. `self` and the personal scopes end on them. */
  self: Record<string, number>;
  /** What the scopes of assigned roles cover for this person. */
  reach: Reach;
  privileges: Map<string, Reach>;
  /** The row of the `user` table. */
  account: Values;
  sessionId?: number;
  /** The only privileges that this session may use, when it is limited. */
  limit?: string[];
}

/** The records, scopes and roles that an account gets from a feature's data. */
export interface AccountAccess {
  self?: Record<string, number>;
  reach?: Reach;
  /** Roles that follow from data, each with a reach of its own. */
  roles?: { code: string; reach: Reach }[];
}

export interface Privilege {
  entity: string;
  resource: string;
  action: string;
  subject: Label;
  label: Label;
  scopes: Scope[];
  grants: Record<string, Scope[]>;
}

export interface Feature {
  /** Its folder's name, which the generator fills in. */
  name?: string;
  /** It is an edited copy of the earlier features of its name. The generator fills this in too. */
  overrides?: boolean;
  hooks?: { entity: Entity; hooks: Hooks<AnyRecord> }[];
  /** One with the method and path of an earlier route replaces it. */
  routes?: RouteMount[];
  /** Routes for any entity. A step or a route of the same method and path replaces one. */
  entityRoutes?(entity: Entity): RouteMount[];
  /** One with the name of an earlier job replaces it. */
  jobs?: Job<never>[];
  /** Its answers to the extension points of earlier features. */
  provides?: Provision[];
  /** Privileges that belong to no entity. */
  privileges?: { resource: string; label: Label; actions: Record<string, Label>; grants: Grants }[];
  accessOf?(db: Db, account: Values): Promise<AccountAccess>;
  /** @deprecated Use `accessOf`. */
  standing?(db: Db, account: Values): Promise<AccountAccess>;
  /**
   * Kinds of account whose rights no officer holds: those with the `role`, or with a value in the
   * `field` of `user`. Managing one takes the `privilege` instead.
   */
  managedAccounts?: { role: string; field: string; privilege: string }[];
  /** Runs before a server or a worker takes its first request or job. Other commands do not run it. */
  onStart?(ctx: Context): Promise<void>;
  demo?: DemoPart[];
}

export interface Provision {
  point: object;
  answer: unknown;
}

/** `address` is the method and the path, with the parameters left unnamed. */
export type RouteMount = ((server: FastifyInstance) => void) & { address?: string };

export interface DemoPart {
  /** A part with the name of an earlier one replaces it. */
  name?: string;
  order: number;
  /** Part of the small demo from which every test starts. */
  essential?: boolean;
  /** Printed when a demo database starts. */
  notice?: string;
  /** The account that the notice announces. A database that lacks it gets no notice. */
  username?: string;
  run(ctx: Context): Promise<void>;
}

export interface Hooks<
  Row extends BaseRecord,
  Step extends string = string,
  Guard extends string = string,
> {
  /** An earlier feature, whose hooks of the same names on this entity no longer run. */
  replaces?: string;
  /** Writes to this entity change who may do what. */
  affectsAccess?: boolean;
  /** References whose records are locked before this one, for records that write to each other. */
  lockedAfter?: FieldName<Row> | FieldName<Row>[];
  /** Runs before these records are locked, to lock earlier ones that no reference leads to. */
  beforeLock?(locking: { ctx: Context; ids: number[] }): Awaitable<void>;
  /** A further condition on row `t` for holding an action at a scope. */
  restrict?(request: { ctx: Context; action: string; scope: Scope }): Sql | undefined;
  /** List filters that are not fields, as conditions on row `t`. `filter` holds the other keys too. */
  filters?: Record<string, (value: unknown, ctx: Context, filter?: Values) => Sql>;
  /** For computed fields: the same value by joins, with which tables group many rows more quickly. */
  groupings?: Record<string, { key: Sql; joins: Sql }>;
  /** May change `values`, read-only fields included, or throw. Validation follows. */
  beforeWrite?(write: {
    ctx: Context;
    values: Input<Row>;
    /** What the caller sent, which tells a field left out from one sent empty. */
    input: Readonly<Input<Row>>;
    before?: Row;
    step?: Step;
  }): Awaitable<void>;
  afterWrite?(write: {
    ctx: Context;
    record: Row;
    before?: Row;
    changed: FieldName<Row>[];
    step?: Step;
  }): Awaitable<void>;
  /** Throws to refuse. It also runs, and is rolled back, to tell the user what would block them. */
  beforeDelete?(removal: Removal<Row>): Awaitable<void>;
  afterDelete?(removal: Removal<Row>): Awaitable<void>;
  /**
   * The record is back from the trash, with all that went with it. Throws to refuse. Without this
   * hook, `beforeDelete` is asked: a record comes back only if it could be deleted again.
   */
  afterRestore?(restoration: Removal<Row> & { deletedAt: string }): Awaitable<void>;
  /** What the user should know before confirming a deletion or a step: a sentence for each point. */
  consequences?: Partial<
    Record<Step | 'delete', (action: { ctx: Context; record: Row }) => Awaitable<Label[]>>
  >;
  /** Each returns what stands in the way of a step, or throws. `record` holds the step's input. */
  guards?: Partial<
    Record<Guard, (step: { ctx: Context; record: Row }) => Awaitable<Problems | void>>
  >;
  /** What a step causes, in its transaction. */
  effects?: Partial<
    Record<Step, (step: { ctx: Context; record: Row; before: Row }) => Awaitable<void>>
  >;
}

export interface Removal<Row> {
  ctx: Context;
  record: Row;
  /** The record whose deletion takes this one with it. The context is then the system's. */
  cause?: { entity: Entity; record: AnyRecord };
}

export interface Job<Data> {
  name: string;
  label: Label;
  /** A cron expression, on the site's clock. A time that was missed is made up for, once. */
  schedule?: string;
  /** Asked every few seconds while no run waits or is under way. True queues one. */
  isDue?(ctx: Context): Promise<boolean>;
  retries?: number;
  /** After this long, a run counts as lost and is tried again. */
  timeoutSeconds?: number;
  run(ctx: Context, data: Data, attempt: { id: string; isLast: boolean }): Promise<unknown>;
  /**
   * Closes whatever is marked as under way though none of `unfinishedRuns` accounts for it. Called
   * after a run fails or dies with its process, at each start, and every minute.
   */
  recover?(ctx: Context): Promise<void>;
}

export interface JobQueue {
  send<Data>(db: Db, job: Job<Data>, data: Data, startAfter?: Date): Promise<string>;
  retry(name: string, id: string, db?: Db): Promise<void>;
  /** Starts the workers and the schedules. */
  work(): Promise<void>;
  /** Runs what is due, to the end, without workers. */
  drain(): Promise<void>;
  stop(): Promise<void>;
}
