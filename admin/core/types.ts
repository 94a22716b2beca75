import type { SvgIconComponent } from '@mui/icons-material';
import type { Theme, ThemeOptions } from '@mui/material';
import {
  type AnyRecord,
  type BaseRecord,
  type EntityModel,
  type Field,
  type FieldName,
  type Label,
  type NamedList,
  type Operation,
  type PairName,
  type PrivilegeName,
  type Site,
  type Text,
  type Values,
} from 'makhbar/model';
import type { ComponentType, ReactNode } from 'react';

/** What the generator hands to the core. */
export interface AdminBlueprint {
  site?: Site;
  /** The address of the image that replaces the default logo. */
  logo?: string;
  /** There is no entity but the platform's. */
  blank?: boolean;
  /** Some amounts are shown in thousands, unless the user prefers whole units. */
  thousands?: boolean;
  resources: ResourceEntry[];
  features: AdminFeature[];
  icons: Record<string, SvgIconComponent>;
  /** Every path and alias of the whole menu, whoever may open it. */
  menuPaths: string[];
}

export interface ResourceEntry {
  name: string;
  entity: string;
  label: Label;
  plural: Label;
  operations: Operation[];
  load(): Promise<{ default: ResourceDefinition }>;
}

export interface ResourceDefinition {
  model: EntityModel;
  screen: Screen<AnyRecord>;
}

/** A feature's index is part of the first download: keep it to declarations and `lazy` imports. */
export interface AdminFeature<Privilege extends string = string> {
  /** A path of the menu opens only for those whose menu has it. One replaces an earlier one. */
  routes?: {
    path: string;
    component: ComponentType;
    public?: boolean;
    privilege?: PrivilegeName<Privilege>;
  }[];
  /** Buttons in the navbar. */
  navbar?: ComponentType[];
  /** Mounted once for a signed-in user, such as a dialog that follows the address. */
  overlays?: ComponentType[];
  /** Buttons on every list. They can call react-admin's `useListContext`. */
  listActions?: ComponentType<{ model: EntityModel }>[];
  /** Buttons for the selection of any list. `selects` gives a list its checkboxes for this one alone. */
  selectionActions?: {
    component: ComponentType<{ model: EntityModel; selection: Selection }>;
    selects?(model: EntityModel, can: (privilege: string) => boolean): boolean;
  }[];
  /** Carries out what is asked of a selection. Without one, the browser sends a request for each row. */
  runBulk?(order: BulkOrder, onProgress: (progress: BulkProgress) => void): Promise<BulkProgress>;
  /** Panels beside any record on which the user holds the `action`. */
  recordPanels?: {
    action: string;
    component: ComponentType<{ model: EntityModel; record: AnyRecord }>;
  }[];
  /** Lines at the end of the menu, each a `MenuLink`. */
  menuItems?: ComponentType[];
  /** Replaces the link to a resource's records, wherever one is named. */
  links?: Record<string, ComponentType<{ id: number; children: ReactNode }>>;
  dashboard?: DashboardTile<Privilege>[];
  /** Buttons at the top of the user's own pages. */
  pageActions?: Partial<Record<'profile' | 'inbox', ComponentType[]>>;
  /** Panels on the user's profile. */
  profilePanels?: ComponentType[];
  /** Shown above the password form. While `renewing` a session, the page must not be left. */
  signInWays?: ComponentType<{ renewing: boolean }>[];
  /** Shown under the sign-in form. */
  signInPanels?: ComponentType[];
  /** Replaces the page around the sign-in form, which is its `children`. */
  signInPage?: ComponentType<{ children: ReactNode }>;
  /** Replaces the menu and the bar around every screen. It may wrap `Layout`. */
  layout?: ComponentType<{ children: ReactNode }>;
  /** What to change in the theme, which already follows the user's preferences. */
  theme?(theme: Theme): ThemeOptions;
}

/** The ticked rows of a page. With `all`, they stand for every record that its filter keeps. */
export interface Selection {
  records: AnyRecord[];
  all?: { filter: Values; total: number };
  clear(): void;
}

export interface BulkOrder {
  resource: string;
  action: string;
  values: Values;
  records?: { id: number; version?: number; display: Label }[];
  filter?: Values;
  total?: number;
}

export interface BulkProgress {
  total: number;
  done: number;
  refusals: { subject?: string | null; reason?: string | null }[];
  stop?(): unknown;
}

/** A tab above a list. */
export interface ListTab {
  label: Text;
  filter: Values;
  sort?: EntityModel['sort'];
}

export interface DashboardTile<Privilege extends string = string> {
  /** A tile replaces the earlier one of its key. */
  key: string;
  /** Null removes the tile. */
  component: ComponentType | null;
  /** The lowest comes first. 100 by default. */
  order?: number;
  /** It takes a whole row. */
  wide?: boolean;
  privilege?: PrivilegeName<Privilege>;
}

type Name<Row> = FieldName<Row> | PairName<Row>;
export type RecordPart<Row> = ComponentType<{ record: Row }>;

/** What a feature changes in an entity's generated screens. */
export interface Screen<Row extends BaseRecord, Step extends string = string> {
  /** Replaces how a field is shown. */
  fields?: Partial<Record<Name<Row>, RecordPart<Row>>>;
  /** Replaces a field's input. It stands inside a react-hook-form `FormProvider`. */
  inputs?: Partial<Record<FieldName<Row>, ComponentType<{ field: Field }>>>;
  /** A tab with the key `summary`, `history` or `<resource>.<field>` replaces that generated tab. */
  tabs?: {
    key: string;
    /** By default, that of the tab that it replaces, or the name of its `list`'s records. */
    label?: Text;
    component: RecordPart<Row>;
    when?(record: Row): boolean;
    /** The records that it shows. The tab then has their count. */
    list?(record: Row): NamedList;
    /** Among the features' tabs, the lowest comes first. 0 by default. */
    order?: number;
    /** It stands before the summary, so the page opens on it. */
    opening?: boolean;
  }[];
  /** Buttons on a record's page. */
  actions?: RecordPart<Row>[];
  /** Replaces the button of `update`, `delete` or a workflow step. Null removes it, or that of `import`. */
  buttons?: string extends Step
    ? Record<string, RecordPart<Row> | null>
    : Partial<Record<Step | 'update' | 'delete' | 'import', RecordPart<Row> | null>>;
  /** Shown above a record's tabs. */
  banners?: RecordPart<Row>[];
  /** Shown above a form's fields, inside its `FormProvider`. */
  formBanners?: ComponentType<{ record?: Row }>[];
  listActions?: ComponentType<{ model: EntityModel }>[];
  /** Buttons for the selected rows. Workflow steps are offered without this. */
  bulkActions?: ComponentType<{ records: Row[] }>[];
  /** The default columns under a filter. */
  columns?(filter: Values): string[] | undefined;
  /** Replaces a whole view. The record's id is the `id` of `useParams`. */
  views?: Partial<Record<'list' | 'show' | 'edit' | 'create', ComponentType>>;
}
