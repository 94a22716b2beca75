import type { PdfBlock, PdfColumn } from 'makhbar/api';

/** A heading with nothing under it is left out. */
export function section(heading: string, blocks: PdfBlock[]): PdfBlock[] {
  return blocks.length > 0 ? [{ kind: 'heading', text: heading }, ...blocks] : [];
}

export function table(columns: PdfColumn[], rows: string[][]): PdfBlock[] {
  return rows.length > 0 ? [{ kind: 'table', columns, rows }] : [];
}

export function facts(items: { label: string; value: string | null | undefined }[]): PdfBlock[] {
  return items.some(({ value }) => value) ? [{ kind: 'fields', items }] : [];
}

export function yearsOf({
  start_date,
  end_date,
}: {
  start_date: string | null;
  end_date: string | null;
}): string {
  return start_date || end_date
    ? `${start_date?.slice(0, 4) ?? '…'} – ${end_date?.slice(0, 4) ?? '…'}`
    : '';
}
