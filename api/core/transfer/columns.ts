// Which fields a spreadsheet carries, and under which headings.
import {
  BASE_FIELDS,
  type Field,
  type FieldKind,
  type Language,
  fieldLabel,
  inLanguage,
  leavesOf,
  moneyUnit,
} from 'makhbar/model';
import type { SheetColumn } from '../documents/table.ts';
import { type Entity, perEntity } from '../entity.ts';

const NOT_IN_CELLS: FieldKind[] = ['file', 'files', 'json'];
const COLUMN_TYPES: Partial<Record<FieldKind, SheetColumn['type']>> = {
  integer: 'number',
  decimal: 'number',
  money: 'money',
  date: 'date',
  instant: 'instant',
};
const WIDTHS = { figure: 16, text: 30 };

/**
 * An export opens with the first and closes with the others. The number and the date recognise a
 * record, and the version tells what it was like when it left.
 */
export const RECORD_MARKS = ['id', 'created_at', 'version'].flatMap((mark) =>
  BASE_FIELDS.filter(({ name }) => name === mark),
);

export const importedFields = perEntity((entity) =>
  entity.fields
    .flatMap(leavesOf)
    .filter(
      (field) => !field.readOnly && fitsInCell(field) && (field.fields?.some(fitsInCell) ?? true),
    ),
);

export const exportedFields = perEntity((entity) => [
  ...RECORD_MARKS.slice(0, 1),
  ...entity.fields
    .flatMap(leavesOf)
    .filter((field) => fitsInCell(field) && !(field.hidden && field.readOnly)),
  ...RECORD_MARKS.slice(1),
]);

export function fitsInCell(field: Field): boolean {
  return !NOT_IN_CELLS.includes(field.kind);
}

export function scriptOf(text: string): Language {
  return /\p{sc=Arabic}/u.test(text) ? 'ar' : 'fr';
}

export function labelOf(field: Field, language: Language): string {
  const label = fieldLabel(field);
  const text = inLanguage(label, language);
  return field.kind === 'money' ? `${text} (${moneyUnit(language, false)})` : text;
}

/** The label, followed by the field's name when another field has the same one. */
export function headingOf(entity: Entity, field: Field, language: Language): string {
  const label = labelOf(field, language);
  const isShared = exportedFields(entity).some(
    (other) => other !== field && labelOf(other, language) === label,
  );
  return isShared ? `${label} [${field.name}]` : label;
}

export function columnOf(entity: Entity, field: Field, language: Language): SheetColumn {
  const type = COLUMN_TYPES[field.kind];
  return {
    title: headingOf(entity, field, language),
    type,
    width: type ? WIDTHS.figure : WIDTHS.text,
  };
}
