import type { Expression } from './expressionTree.ts';
import type { DocumentModel } from './documents.ts';
import type { FormatName } from './formats.ts';
import type { Label } from './text.ts';

export type FieldKind =
  | 'text'
  | 'longText'
  | 'richText'
  | 'email'
  | 'url'
  | 'keywords'
  | 'integer'
  | 'decimal'
  | 'money'
  | 'boolean'
  | 'date'
  | 'instant'
  | 'enum'
  | 'reference'
  | 'references'
  | 'children'
  | 'values'
  | 'object'
  | 'file'
  | 'files'
  | 'json';

export type Scalar = string | number | boolean;
export type Values = Record<string, unknown>;
export type Tone = 'neutral' | 'info' | 'success' | 'warning' | 'error';

export interface Enumeration {
  /** Each workspace has its own values, so the database does not list them. */
  open?: boolean;
  name: string;
  label: Label;
  values: { value: string | number; label: Label; tone?: Tone }[];
}

export interface Reference {
  entity: string;
  resource: string;
  onDelete: 'restrict' | 'cascade' | 'set null';
  /** Narrows the choices that a form offers. */
  filter?: Values;
  /** A parent in the same entity: a record may not become its own ancestor. */
  tree?: boolean;
}

export interface FileRules {
  extensions: string[];
  maxBytes: number;
}

export interface FileValue {
  id: string;
  name: string;
  type: string;
  size: number;
}

export interface Field {
  name: string;
  kind: FieldKind;
  label: Label;
  help?: Label;
  required?: boolean;
  /** May stay empty in a draft, but not in a complete record. */
  needed?: boolean;
  default?: Scalar;
  /** Set by the server alone. */
  readOnly?: boolean;
  /** Derived on every read; it has no column. */
  computed?: boolean;
  /** Set once, at creation. */
  immutable?: boolean;
  /** Left off generated screens. */
  hidden?: boolean;
  search?: boolean;
  /** A person's name, or a part of it: near search knows its spellings in both scripts. */
  personName?: boolean;
  /** The actions that a user must hold on a record to read, or to write, this field. */
  readRight?: string;
  writeRight?: string;
  /** Former names, which the API still takes and gives. */
  aliases?: string[];
  /** The shared name, when this is one half of a French/Arabic pair. */
  pair?: string;
  /** On the French half: the texts that the entity's catalogue puts there, with their English. */
  translations?: Required<Label>[];
  /** The field applies only while another holds one of these values. */
  when?: { field: string; in: Scalar[] };
  /** A password that a form asks for: masked, and kept exactly as typed. */
  password?: 'current' | 'new';
  format?: FormatName;
  pattern?: string;
  minLength?: number;
  maxLength?: number;
  minimum?: number;
  maximum?: number;
  exclusiveMinimum?: number;
  exclusiveMaximum?: number;
  multipleOf?: number;
  uniqueItems?: boolean;
  minItems?: number;
  maxItems?: number;
  words?: { min?: number; max?: number };
  /** Money that screens show and take in thousands. */
  thousands?: boolean;
  enumeration?: Enumeration;
  reference?: Reference;
  file?: FileRules;
  /** The columns of a child list. */
  fields?: Field[];
  /** What each of a list of values is. The whole list is in one column. */
  item?: Field;
  /** The properties of a nested object, which is in one column too. */
  parts?: Field[];
  numbering?: Numbering;
}

/** How the server numbers a record. */
export interface Numbering {
  /** Such as `DOC-{year}-{n}`. */
  pattern: string;
  digits: number;
  /** The step that gives the number. Without one, creation does. */
  on?: string;
  /** Its counter also serves other fields' numbers that read alike. */
  shared?: boolean;
}

export type Rule =
  | { kind: 'before'; fields: [string, string]; orEqual?: boolean }
  | { kind: 'anyOf'; fields: string[] }
  | Condition;

/** A rule or a guard that has its own message. */
export interface Condition {
  kind: 'condition';
  /** The record's fields that it reads or stands by. */
  fields: string[];
  /** The child list whose rows it judges, one by one. */
  each?: string;
  when?: Expression;
  check?: Expression;
  /** The columns in which no two rows may be alike. */
  unique?: string[];
  /** The field, or the column, beside which the message goes. */
  field: string;
  message: Label;
}

export interface Transition {
  name: string;
  label: Label;
  from: Scalar[];
  to: Scalar;
  /** The record keeps its state, whatever `to` says: ask `stateAfter`. */
  stays?: boolean;
  guards: string[];
  /** Fields that the step asks for, and those among them that it cannot do without. */
  sets: string[];
  requires: string[];
  confirm?: Label;
  tone?: Tone;
  /** Taken by the server's own rules: it has no route and no button. */
  automatic?: boolean;
  /** Whether records wait for this step. By default, they do when it advances the usual path. */
  task?: boolean;
  /** The date by which it is due: a field, or `reference.field`. */
  due?: string;
}

export interface Workflow {
  field: string;
  initial: Scalar;
  /** The states of the usual path, as the stepper shows them. */
  steps: Scalar[];
  locked: Scalar[];
  transitions: Transition[];
}

export type Operation = 'read' | 'create' | 'update' | 'delete';

export interface Section {
  label?: Label;
  fields: string[];
}

/** Another entity's records that point at this one. */
export interface RelatedList {
  resource: string;
  field: string;
  label: Label;
}

/** How a record's page presents it. A list's key is `<resource>.<field>`. */
export interface PageLayout {
  picture?: string;
  subtitle?: string[];
  /** Fields, or the keys of tabs, which give their count. */
  figures?: string[];
  /** The fields of the side panel. */
  facts?: string[];
  /** The keys of the tabs that come first. */
  tabs?: string[];
  /** The keys of the lists whose changes join the record's history. */
  history?: string[];
}

export interface BaseRecord {
  id: number;
  version: number;
  created_at: string;
  updated_at: string;
  /** The record's name, in each language. */
  display: Label;
  /** The actions that the reader may take on it; given with a single record. */
  allowed?: string[];
}

export type AnyRecord = BaseRecord & Values;

export interface Shape {
  fields: Field[];
  rules: Rule[];
  /** Lower bounds wait until the record is checked for completeness. */
  draft?: boolean;
}

/** An entity as both sides see it. `Row` and `Step` exist only for the compiler. */
export interface EntityModel<
  Row extends BaseRecord = BaseRecord,
  Step extends string = string,
> extends Shape {
  readonly row?: Row;
  readonly step?: Step;
  name: string;
  resource: string;
  label: Label;
  plural: Label;
  help?: Label;
  operations: Operation[];
  display: string[];
  /** What tells two records of one name apart, in pickers and search hits. */
  context?: string[];
  columns: string[];
  filters: string[];
  sort: { field: string; order: 'ASC' | 'DESC' };
  sections: Section[];
  related: RelatedList[];
  page?: PageLayout;
  /** Its public fields and the path of its pages, for the screens that speak of the portal. */
  published?: { fields: string[]; path?: string };
  /** A deleted record can be restored. */
  trash?: boolean;
  workflow?: Workflow;
  documents?: DocumentModel[];
}

export type FieldName<Row> = Exclude<keyof Row & string, 'allowed'>;

/** The `name` of `name_fr` and `name_ar`. */
export type PairName<Row> = {
  [Key in keyof Row]-?: Key extends `${infer Name}_ar` ? Name : never;
}[keyof Row];

/** What a write may hold: any of the record's fields, and any columns of its child lists. */
export type Input<Row> = {
  [Key in keyof Row]?: NonNullable<Row[Key]> extends (infer Item extends object)[]
    ? Partial<Item>[]
    : Row[Key];
};
