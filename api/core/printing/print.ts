import {
  type AnyRecord,
  type DocumentModel,
  type Enumeration,
  type Label,
  type Values,
  enumLabel,
  fill,
  findField,
  isPrintable,
  numberFieldOf,
  printAction,
  today,
} from 'makhbar/model';
import { asSystem, inTransaction } from '../context.ts';
import { aroundRank, nextDocumentNumber } from '../documentNumbers.ts';
import { type PdfDocument, renderPdf } from '../documents/pdf.ts';
import type { Entity } from '../entity.ts';
import { AppError, invalidField, refused } from '../errors.ts';
import { LIMITS } from '../limits.ts';
import { audit } from '../records/audit.ts';
import { findRecord, loadReadable } from '../records/read.ts';
import { lockRecords } from '../records/locks.ts';
import { masked } from '../records/select.ts';
import { createRecord } from '../records/write.ts';
import type { Context } from '../types.ts';
import { type Issue, compose } from './compose.ts';
import { texts } from './texts.ts';

/** Half of a pair holds this many characters. */
const LONGEST_NAME = 255;

/**
 * One PDF, in the context's language, with a copy of the document for each record. If any record
 * refuses, or the typesetter fails, no number is drawn.
 */
export function printDocument(
  outer: Context,
  entity: Entity,
  document: DocumentModel,
  given: number[],
): Promise<{ content: Buffer; numbers: string[] }> {
  const ids = [...new Set(given)];
  return inTransaction(outer, async (ctx) => {
    // Whoever comes second waits here, then finds the number. One order keeps selections from deadlocking.
    await lockRecords(ctx, entity, ids);
    const records: AnyRecord[] = [];
    for (const id of ids) records.push(await loadPrintable(ctx, entity, document, id));
    const copies: PdfDocument[] = [];
    const numbers: string[] = [];
    let length = 0;
    for (const record of records) {
      const issue = await issueOf(ctx, entity, document, record);
      const copy = await compose(ctx, entity, document, record, issue);
      length += JSON.stringify(copy).length;
      if (length > LIMITS.printedCharacters)
        throw invalidField('ids', texts.tooLong, { limit: LIMITS.printedCharacters });
      copies.push(copy);
      numbers.push(issue.number);
    }
    await audit(
      ctx,
      records.map(({ id, display }, at) => ({
        event: 'display',
        entity,
        record: { id, display: { ...display, fr: `${numbers[at]} · ${display.fr}` } },
        action: printAction(document),
      })),
    );
    return { content: await renderPdf(copies), numbers };
  });
}

async function loadPrintable(
  ctx: Context,
  entity: Entity,
  document: DocumentModel,
  id: number,
): Promise<AnyRecord> {
  const loaded = await loadReadable(ctx, entity, id);
  const name = loaded.record.display;
  if (!loaded.rights.includes(printAction(document)))
    throw new AppError(403, 'forbidden', fill(texts.notYours, { name }));
  if (isPrintable(entity, document, loaded.record)) return masked(entity, loaded);
  const field = entity.workflow?.field ?? '';
  const states = findField(entity, field)?.enumeration as Enumeration;
  const state = enumLabel(states, loaded.record[field]);
  throw refused('wrong_state', texts.wrongState, { name, state });
}

/** The number and the date of the record's first printing, which may be this one. */
async function issueOf(
  outer: Context,
  entity: Entity,
  document: DocumentModel,
  record: AnyRecord,
): Promise<Issue> {
  const ctx = asSystem(outer);
  const register = ctx.app.registry.entity('issued_document') as Entity<AnyRecord>;
  const key = { entity: entity.name, record_id: record.id, document: document.name };
  const own = numberFieldOf(document);
  const { number, issued_on } =
    (await findRecord(ctx, register, key)) ??
    (await createRecord(ctx, register, {
      ...key,
      ...asPair('label', document.label),
      ...asPair('subject', record.display),
      number: own ? record[own] : await drawNumber(ctx, document),
      issued_on: today(),
    }));
  return { number: String(number), date: String(issued_on) };
}

/** Documents of one pattern share a series. */
async function drawNumber({ db }: Context, { number, digits = 4 }: DocumentModel): Promise<string> {
  const [prefix, suffix] = aroundRank(number);
  return (await nextDocumentNumber(db, { prefix, digits, owner: suffix })) + suffix;
}

function asPair(name: string, { fr, ar, en }: Label): Values {
  const cut = (text: string): string => text.slice(0, LONGEST_NAME).toWellFormed();
  return { [`${name}_fr`]: cut(fr), [`${name}_ar`]: cut(ar), [`${name}_en`]: en && cut(en) };
}
