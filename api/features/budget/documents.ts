import type { PdfBlock, PdfDocument, Sheet } from 'makhbar/api';
import {
  type Language,
  formatDate,
  formatNumber,
  moneyUnit,
  today,
  translate,
} from 'makhbar/model';
import { FIGURES, type Figures } from './balances.ts';
import type { Statement } from './statement.ts';
import { texts } from './texts.ts';

type Key = keyof typeof texts;

export function statementPdf({ subject, years }: Statement, language: Language): PdfDocument {
  const say = (key: Key): string => translate(texts[key], language, { date: formatDate(today()) });
  const cells = (figures: Figures): string[] =>
    FIGURES.map((name) => formatNumber(figures[name], language, 2));
  // Digits line up on the right in both languages.
  const align = language === 'ar' ? ('start' as const) : ('end' as const);
  return {
    language,
    title: say('statement'),
    reference: say('asOf'),
    blocks: [
      { kind: 'paragraph', text: translate(subject, language), strong: true },
      { kind: 'paragraph', text: say(years.length > 0 ? 'inDinars' : 'noEntry') },
      ...years.flatMap(({ year, lines, total }): PdfBlock[] => [
        { kind: 'heading', text: `${say('year')} ${year}` },
        {
          kind: 'table',
          columns: [
            { title: say('code') },
            { title: say('chapter'), width: 1 },
            ...FIGURES.map((name) => ({ title: say(name), align })),
          ],
          rows: lines.map((line) => [
            line.code,
            '\u00a0'.repeat(4 * line.depth) + translate(line.name, language),
            ...cells(line),
          ]),
          total: ['', say('total'), ...cells(total)],
        },
      ]),
    ],
  };
}

/** Without subtotals, so that a column can be summed as it stands. */
export function statementSheet({ years }: Statement, language: Language): Sheet {
  const say = (key: Key): string => translate(texts[key], language);
  return {
    language,
    title: say('statement'),
    columns: [
      { title: say('year'), type: 'number' },
      { title: say('code') },
      { title: say('chapter'), width: 40 },
      ...FIGURES.map((name) => ({
        title: `${say(name)} (${moneyUnit(language, false)})`,
        type: 'money' as const,
      })),
    ],
    rows: years.flatMap(({ year, lines }) =>
      lines
        .filter((line) => line.is_leaf)
        .map((line) => [
          year,
          line.code,
          translate(line.name, language),
          ...FIGURES.map((name) => line[name]),
        ]),
    ),
  };
}
