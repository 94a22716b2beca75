import type { Values } from 'makhbar/model';
import { holds } from '../access/rights.ts';
import { inTransaction } from '../context.ts';
import { readTable } from '../documents/readTable.ts';
import type { Table, TableOptions, TableRow } from '../documents/table.ts';
import type { Entity } from '../entity.ts';
import { forbidden } from '../errors.ts';
import type { Upload } from '../files/upload.ts';
import { audit, changesOf } from '../records/audit.ts';
import type { Context } from '../types.ts';
import { importedFields } from './columns.ts';
import type { Draft } from './draft.ts';
import { type Header, checkHeader, findHeader, openTable } from './header.ts';
import { lockImports } from './importLock.ts';
import { BATCH_ROWS } from './limits.ts';
import { draftReader } from './readDraft.ts';
import { recogniser } from './recognise.ts';
import type { ImportReport } from './schemas.ts';
import { type Survey, bodyOf, surveyTable } from './survey.ts';
import { Tally } from './tally.ts';
import { Writer } from './writer.ts';

export interface ImportOptions extends TableOptions {
  dryRun?: boolean;
  skipErrors?: boolean;
  /** An empty cell clears its field, instead of leaving it as it is. */
  clearEmpty?: boolean;
  /** For a heading, or a column's place from 1: its field, or null to leave it out. */
  columns?: Values;
  /** The value of a choice, by the key of a question that a dry run asked. */
  answers?: Values;
}

/** What a first reading finds. A job carries it as JSON. */
export interface ImportPlan extends Survey {
  name: string;
  options: ImportOptions;
  header: Header;
}

class Undone extends Error {
  constructor(readonly report: ImportReport) {
    super('The import was undone.');
  }
}

export function isImportable(entity: Entity): boolean {
  const { operations } = entity;
  return (
    operations.includes('read') &&
    (operations.includes('create') || operations.includes('update')) &&
    importedFields(entity).length > 0
  );
}

export function requireImportRights(ctx: Context, entity: Entity): void {
  const may = (action: string): boolean => holds(ctx, `${entity.resource}.${action}`);
  if (!isImportable(entity) || !may('read') || !(may('create') || may('update'))) throw forbidden();
}

/** Refuses a file that cannot be read, or is past a limit. It writes nothing. */
export async function prepareImport(
  ctx: Context,
  entity: Entity,
  { name, content }: Upload,
  options: ImportOptions,
): Promise<ImportPlan> {
  requireImportRights(ctx, entity);
  const table = await openTable(entity, content, options);
  const header = await findHeader(entity, table, options.columns);
  checkHeader(entity, header);
  return {
    name,
    options: { ...options, encoding: table.encoding, sheet: table.sheet },
    header,
    ...(await surveyTable(entity, table, header)),
  };
}

/** One transaction. A dry run does all that the real one does, then undoes it. */
export async function importFile(
  outer: Context,
  entity: Entity,
  content: Buffer,
  plan: ImportPlan,
  onProgress?: (done: number) => Promise<void> | void,
): Promise<ImportReport> {
  requireImportRights(outer, entity);
  const { dryRun, skipErrors } = plan.options;
  const table = await readTable(content, plan.options);
  try {
    return await inTransaction(outer, async (ctx) => {
      await lockImports(ctx, entity);
      const report = await importRows(ctx, entity, table, plan, onProgress);
      if (dryRun) throw new Undone({ ...report, saved: false });
      if (report.refused > 0 && !skipErrors)
        throw new Undone({ ...report, created: 0, updated: 0, changes: [], saved: false });
      const facts = {
        file: plan.name,
        created: report.created,
        updated: report.updated,
        refused: report.refused,
      };
      await audit(ctx, {
        event: 'add',
        entity,
        action: 'import',
        changes: changesOf(Object.keys(facts), undefined, facts),
      });
      return { ...report, saved: true };
    });
  } catch (error) {
    if (error instanceof Undone) return error.report;
    throw error;
  }
}

async function importRows(
  ctx: Context,
  entity: Entity,
  table: Table,
  { header, columnFormats, options }: ImportPlan,
  onProgress?: (done: number) => Promise<void> | void,
): Promise<Omit<ImportReport, 'saved'>> {
  const tally = new Tally(entity, header, ctx.language);
  const recognise = recogniser(ctx, entity, options.answers);
  const writer = new Writer(ctx, entity, tally, options);
  const parents = entity.fields.filter(({ reference }) => reference?.entity === entity.name);

  async function write(batch: Draft[]): Promise<void> {
    await recognise(batch);
    await writer.write(batch);
    await onProgress?.(tally.done);
  }

  /** Returns the rows that name a parent which is not there yet, unless this is the last pass. */
  async function pass(
    rows: AsyncIterable<TableRow> | TableRow[],
    isLast: boolean,
  ): Promise<TableRow[]> {
    const readDraft = draftReader(ctx, entity, {
      header,
      columnFormats,
      answers: options.answers,
      isCsv: table.encoding !== undefined,
    });
    const waiting: TableRow[] = [];
    const batch: Draft[] = [];
    for await (const row of rows) {
      const draft = await readDraft(row);
      if (!isLast && parents.some(({ name }) => name in draft.problems)) waiting.push(row);
      else if (batch.push(draft) === BATCH_ROWS) await write(batch.splice(0));
    }
    await write(batch);
    return waiting;
  }

  let waiting = await pass(bodyOf(table, header), false);
  for (let earlier = Infinity; waiting.length > 0;) {
    const isStuck = waiting.length === earlier;
    earlier = waiting.length;
    waiting = await pass(waiting, isStuck);
  }
  return tally.report();
}
