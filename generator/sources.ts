// The schema files, as schemas/meta describes them.
import type {
  DocumentModel,
  FileRules,
  FormatName,
  Label,
  MenuEntry,
  Operation,
  PageLayout,
  Publication,
  Reference,
  Scalar,
  Scope,
  Section,
  SheetRules,
  TileModel,
  Tone,
  Values,
} from 'makhbar/model';
import type { Place } from './faults.ts';
import type { RuleSchema, TriggerSchema, WorkflowSchema } from './ruleSources.ts';

export interface FieldSchema extends Partial<ShapeSchema> {
  type?: 'string' | 'integer' | 'number' | 'boolean' | 'array' | 'object';
  format?: FormatName | 'long-text' | 'rich-text' | 'keywords' | 'file' | 'json';
  $ref?: string;
  oneOf?: EnumSchema['oneOf'];
  items?: FieldSchema;
  default?: Scalar;
  readOnly?: boolean;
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
  'x-label': Label;
  'x-help'?: Label;
  'x-catalogue'?: string;
  'x-bilingual'?: boolean;
  'x-search'?: boolean;
  'x-person-name'?: boolean;
  'x-unique'?: boolean;
  'x-private'?: boolean;
  'x-read'?: string;
  'x-write'?: string;
  'x-hidden'?: boolean;
  'x-immutable'?: boolean;
  'x-computed'?: string;
  'x-total'?: TotalSchema;
  'x-number'?: string | NumberSchema;
  'x-thousands'?: boolean;
  'x-words'?: { min?: number; max?: number };
  'x-when'?: { field: string; in?: Scalar[]; listedIn?: string };
  'x-references'?: Pick<Reference, 'entity' | 'filter'> & {
    onDelete?: Reference['onDelete'];
    related?: boolean | Label;
  };
  'x-file'?: Partial<FileRules>;
  'x-renamed-from'?: string;
  'x-aliases'?: string[];
  'x-convert'?: string;
  'x-backfill'?: Scalar;
}

export type TotalSchema = Partial<Record<'count' | 'sum' | 'avg' | 'min' | 'max', string>> & {
  where?: Values;
};

export interface NumberSchema {
  pattern: string;
  digits?: number;
  on?: string;
  shared?: boolean;
}

export interface ShapeSchema {
  properties: Record<string, FieldSchema>;
  required?: string[];
  'x-complete'?: string[];
}

export type PathSchema = string | { path: string; where?: string; on?: string };

/** One of `x-documents`, as schemas/meta/documents.schema.json describes it. */
export type DocumentSchema = Omit<DocumentModel, 'name' | 'body'> & { body: BlockSchema[] };

export type BlockSchema = Partial<
  Record<'heading' | 'text' | 'signature', Label> & Record<'details' | 'table', string[]>
>;

export interface PublicSchema extends Partial<Omit<Publication, 'sort' | 'links'>> {
  fields: string[];
  pages?: boolean;
  sort?: { field: string; order?: 'ASC' | 'DESC' };
  under?: { path: string; on?: string; label?: Label; inverse?: Label }[];
}

export interface EntitySchema extends ShapeSchema {
  $id: string;
  'x-resource': string;
  'x-label': Label;
  'x-plural'?: Label;
  'x-help'?: Label;
  'x-renamed-from'?: string;
  'x-display'?: string[];
  'x-context'?: string[];
  'x-columns'?: string[];
  'x-filters'?: string[];
  'x-sort'?: { field: string; order?: 'ASC' | 'DESC' };
  'x-sections'?: Section[];
  'x-menu'?: {
    /** Without one, the entry stands at the top level. */
    section?: string;
    alias?: string;
    icon?: string;
    order?: number;
    title?: Label;
    roles?: string[];
    forManagers?: boolean;
    action?: string;
  };
  'x-unique'?: (string[] | { fields: string[]; where?: string })[];
  'x-indexes'?: string[][];
  'x-rules'?: RuleSchema[];
  'x-current'?: string;
  'x-sheet'?: SheetRules;
  'x-operations'?: Operation[];
  'x-actions'?: Record<string, Label>;
  'x-scopes'?: Record<Scope, PathSchema | PathSchema[]>;
  'x-page'?: PageLayout;
  'x-public'?: PublicSchema;
  'x-search'?: boolean;
  'x-trash'?: boolean;
  'x-notes'?: boolean;
  'x-tiles'?: Record<string, Omit<TileModel, 'name'> | null>;
  'x-documents'?: Record<string, DocumentSchema | null>;
  'x-stands-for-user'?: string;
  'x-grants'?: Record<string, Record<string, Scope | Scope[]>>;
  'x-catalogue'?: { name: string; key?: string };
  'x-workflow'?: WorkflowSchema;
  'x-triggers'?: Record<string, TriggerSchema>;
}

export interface EnumSchema {
  $id: string;
  type: 'integer' | 'string';
  'x-label': Label;
  oneOf: {
    const: string | number;
    'x-label': Label;
    'x-tone'?: Tone;
    'x-replaces'?: (string | number)[];
  }[];
}

export interface ScopeSchema {
  label?: Label;
  order?: number;
  entity?: string;
  broad?: boolean;
}

export type ScreenSchema = MenuEntry & { $schema?: string; section?: string; order?: number };

export interface Source<Schema> {
  schema: Schema;
  place: Place;
}

export interface Catalogue extends Source<Values> {
  name: string;
  rows: Values[];
}

export interface Sources {
  entities: Source<EntitySchema>[];
  enums: Source<EnumSchema>[];
  scopes: Source<ScopeSchema>[];
  screens: Source<ScreenSchema>[];
  catalogues: Catalogue[];
  /** Files that failed their meta-schema. What points at them is not reported again. */
  broken: string[];
  /** Files that lie in no known folder, and to which no `$ref` leads. */
  unread: string[];
}
