// The receipt is drawn from a frozen record, so it never changes.
import { type Context, type PdfBlock, type PdfDocument, asSystem, getRecord } from 'makhbar/api';
import { type Language, formatInstant, formatNumber, pairValue, translate } from 'makhbar/model';
import { agencyEntity, demandEntity, submissionEntity } from '../../generated/entities/index.ts';
import { type Say, agencyInWords } from '../papers/public.ts';
import { LETTERHEAD } from '../structures/public.ts';
import { type Entry, activityOf, contentOf } from './frozen.ts';
import { texts } from './paperTexts.ts';

/** A longer value gets a paragraph of its own. */
const SHORT_VALUE = 160;

export async function receiptOf(
  ctx: Context,
  id: number,
  language: Language,
): Promise<PdfDocument> {
  const say: Say = (text, params) => translate(text, language, params);
  const submission = await getRecord(ctx, submissionEntity, id);
  const { applicant, campaign, parts } = contentOf(submission);
  const total = activityOf(submission)?.sheet.total;
  const { agency_id } = await getRecord(asSystem(ctx), demandEntity, submission.demand_id);
  const agency = await getRecord(asSystem(ctx), agencyEntity, agency_id);
  return {
    language,
    letterhead: LETTERHEAD,
    issuer: say(pairValue(agencyEntity, 'name', agency)),
    title: say(texts.receipt),
    reference: say(texts.number, { number: submission.number }),
    blocks: [
      {
        kind: 'paragraph',
        text: say(texts.received, {
          agency: agencyInWords(agency),
          applicant,
          campaign,
          at: formatInstant(submission.created_at),
        }),
      },
      ...paragraphs(
        total !== undefined && say(texts.declaredScore, { total: formatNumber(total, language) }),
      ),
      ...parts.flatMap(({ title, entries }): PdfBlock[] => [
        { kind: 'heading', text: say(title) },
        ...entries.flatMap((entry) => blocksOf(entry, say)),
      ]),
    ],
  };
}

function blocksOf({ label, text, table, files = [] }: Entry, say: Say): PdfBlock[] {
  const caption: PdfBlock = { kind: 'paragraph', strong: true, text: say(label) };
  if (table) {
    const columns = table.columns.map((title) => ({ title: say(title), width: 1 }));
    return [
      caption,
      { kind: 'table', columns, rows: table.rows.map((row) => row.map((cell) => say(cell))) },
    ];
  }
  const value = text ? say(text) : files.map(({ name }) => name).join('\n');
  if (value.length > SHORT_VALUE) return [caption, ...paragraphs(value)];
  return [{ kind: 'fields', items: [{ label: say(label), value }] }];
}

export function paragraphs(text: string | false): PdfBlock[] {
  return text ? [{ kind: 'paragraph', text }] : [];
}
