import {
  type Context,
  type PdfBlock,
  type RouteCall,
  type Sheet,
  invalidField,
  offerDownload,
  sendPdf,
  TABLE_TYPES,
  writeWorkbook,
} from 'makhbar/api';
import type { Readable } from 'node:stream';
import {
  type Label,
  type Language,
  formatDate,
  formatNumber,
  formatShare,
  inThousands,
  moneyUnit,
  today,
  translate,
} from 'makhbar/model';
import { MOST, type Table, type Value } from './schemas.ts';
import { texts } from './texts.ts';

export type Format = 'xlsx' | 'pdf';

/** A table under its title, or the reason why it is missing. */
export type Section = { title: string } & (
  { table: Table; problem?: undefined } | { table?: undefined; problem: Label }
);

export interface Compilation {
  title: string;
  issuer?: string | null;
  introduction?: string | null;
  year?: number | null;
  sections: Section[];
}

/** One column of figures: a measure, in one group of the columns. */
interface Strip {
  title: string;
  measure: Table['measures'][number];
  values: Value[];
}

const STRIPS_PER_PAGE = 9;
const PORTRAIT_STRIPS = 4;

export async function sendCompilation(
  { language }: Context,
  reply: RouteCall<unknown, unknown, unknown>['reply'],
  compilation: Compilation,
  format: Format,
): Promise<Readable | Buffer> {
  const { title, issuer, introduction, year, sections } = compilation;
  const name = `${title}-${today()}`;
  const dated = translate(year ? texts.yearAsOf : texts.asOf, language, {
    year: String(year),
    date: formatDate(today()),
  });
  if (format === 'xlsx') {
    const heading = [[issuer, title].filter(Boolean).join(' · '), dated];
    offerDownload(reply, `${name}.xlsx`, TABLE_TYPES.xlsx);
    return writeWorkbook(sections.map((section) => sheetOf(section, heading, language)));
  }
  const strips = sections.map(({ table }) => (table ? stripsOf(table, language) : []));
  const cells = strips.flat().reduce((sum, { values }) => sum + values.length, 0);
  if (cells > MOST.printedCells)
    throw invalidField('format', texts.tooLongToPrint, { limit: MOST.printedCells });
  return sendPdf(reply, name, {
    language,
    title,
    issuer: issuer ?? undefined,
    reference: dated,
    landscape: strips.some(({ length }) => length > PORTRAIT_STRIPS),
    blocks: [
      ...(introduction ? introduction.split(/\n+/).map(paragraph) : []),
      ...sections.flatMap((section, at): PdfBlock[] => [
        ...(section.title === title ? [] : [{ kind: 'heading' as const, text: section.title }]),
        ...(section.table ? pagesOf(section.table, strips[at] ?? [], language) : []),
        paragraph(notesOf(section, language).join(' · ')),
      ]),
    ],
  });
}

function paragraph(text: string): PdfBlock {
  return { kind: 'paragraph', text };
}

function notesOf({ table, problem }: Section, language: Language): string[] {
  return (table?.stated ?? [problem as Label]).map((line) => translate(line, language));
}

function stripsOf({ columns: { groups }, measures }: Table, language: Language): Strip[] {
  return groups.flatMap((group, at) =>
    measures.map((measure) => ({
      title: [
        ...(groups.length > 1 ? [group.label] : []),
        ...(groups.length === 1 || measures.length > 1 ? [measure.label] : []),
      ]
        .map((label) => translate(label, language))
        .join(' · '),
      measure,
      values: measure.values.map((row) => row[at] ?? null),
    })),
  );
}

function sheetOf(section: Section, heading: string[], language: Language): Sheet {
  const { title, table } = section;
  const preamble = [...new Set([...heading, title]), ...notesOf(section, language)];
  if (!table) return { title, language, preamble, columns: [], rows: [] };
  const strips = stripsOf(table, language);
  return {
    title,
    language,
    preamble,
    columns: [
      { title: translate(table.rows.label, language), width: 50 },
      ...strips.map((strip) => ({ title: withUnit(strip, language), type: strip.measure.unit })),
    ],
    rows: table.rows.groups.map(({ label }, at) => [
      translate(label, language),
      ...strips.map(({ values }) => values[at]),
    ]),
  };
}

/** A wide table goes on below itself, and repeats the names of its rows. */
function pagesOf(table: Table, strips: Strip[], language: Language): PdfBlock[] {
  const count = Math.ceil(strips.length / STRIPS_PER_PAGE);
  const width = Math.ceil(strips.length / count);
  return Array.from({ length: count }, (_, page) => {
    const shown = strips.slice(page * width, (page + 1) * width);
    const rows = table.rows.groups.map(({ label }, at) => [
      translate(label, language),
      ...shown.map(({ measure, values }) => printed(values[at] ?? null, measure, language)),
    ]);
    return {
      kind: 'table',
      columns: [
        { title: translate(table.rows.label, language), width: 2.5 },
        ...shown.map((strip) => ({
          title: withUnit(strip, language, strip.measure.thousands),
          width: 1,
          align: 'end' as const,
        })),
      ],
      rows: rows.slice(0, -1),
      total: rows.at(-1),
    };
  });
}

function withUnit({ title, measure }: Strip, language: Language, thousands = false): string {
  return measure.unit === 'money' ? `${title} (${moneyUnit(language, thousands)})` : title;
}

function printed(value: Value, { unit, thousands }: Strip['measure'], language: Language): string {
  if (value === null) return '—';
  if (unit === 'percent') return formatShare(Number(value), language);
  if (unit === 'number') return formatNumber(Number(value).toFixed(2), language);
  return formatNumber(thousands ? inThousands(String(value)) : value, language, 2);
}
