import { type Context, type Entity, type PdfBlock, defineExtensionPoint } from 'makhbar/api';
import { type Label, type Language, type Text, type TextParams, fold } from 'makhbar/model';
import type { AgencyRecord } from '../../../model/generated/entities/agency.ts';

export type Say = (text: Text | Label, params?: TextParams) => string;

/** What a kind says of one record. The agency's template and stationery go around it. */
export interface Paper {
  recordId: number;
  agencyId: number;
  /** Absent from a draft or an extract, which is printed and not issued. */
  number?: string;
  /** Absent when it is dated by hand, at its signature. */
  date?: string;
  title: Text;
  /** The template's merge fields. */
  values: Record<string, Label | string>;
  /** What stands for `{content}`. */
  content(say: Say, language: Language): PdfBlock[];
  /** What anyone who has its code is shown, to compare with their copy. */
  facts: { label: Text; value: Label }[];
  /** Who signs beside the agency. */
  cosignatory?: (Text | Label)[];
  /** Gets a copy, on request. */
  establishmentId?: number | null;
  /** When this changes, a new edition is issued. `content` stands for every word of the paper. */
  revision?: 'content' | number;
}

export interface PaperKind {
  /** A value of the enumeration `paper_kind`, which a workspace may extend. */
  kind: string;
  /** Its records are those of this entity. */
  entity: Entity;
  title: Text;
  /** The default text. */
  template: Label;
  /** The name of each merge field. */
  fields: Record<string, Text>;
  /** Refuses a user who may not have it, and a record that has none. */
  paperOf(ctx: Context, id: number): Promise<Paper>;
}

export const paperKinds = defineExtensionPoint<PaperKind>();

/** Agencies and the directorate are feminine. An Arabic sentence takes the name, not a Latin acronym. */
export function agencyInWords({ code, name_ar }: AgencyRecord): Label {
  const fr = (/^[aeiou]/.test(fold(code)) ? 'l’' : 'la ') + code;
  return { fr, ar: name_ar ?? code, en: `the ${code}` };
}
